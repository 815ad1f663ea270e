// The screen: a device drawn from its description, the score, and the tape of presses.
import { Refusal } from './api.js';
import { classes, element, find, update } from './dom.js';
import { captionOf, keyboard } from './keyboard.js';
import { say, symbol } from './words.js';

/** @import {Device, Frame} from './api.js' */

export const screen = find('screen', HTMLElement);

/**
 * @param {Device} device
 * @param {Frame} frame
 */
export function drawFrame(device, frame) {
  const scrolled = screen.querySelector('.keys')?.scrollLeft ?? 0;
  if (device.cells) drawPicture(typed(frame), ...keyboard(device, device.cells, frame));
  else drawPicture(...caseMode(frame), wheel(frame));
  screen.classList.toggle('submitted', Boolean(frame.submitted));
  screen.ariaDescription = inWords(device, frame);
  screen.querySelector('.keys')?.scrollTo(scrolled, 0);
}

/** @param {...Node} parts */
export function drawPicture(...parts) {
  screen.className = '';
  screen.ariaDescription = null;
  screen.replaceChildren(...parts);
}

/**
 * Reports each drawn key that is tapped, as an index into the device's cells, until the signal ends.
 * @param {(cell: number) => void} onTap
 * @param {AbortSignal} signal
 */
export function offerKeyTaps(onTap, signal) {
  screen.addEventListener('click', ({ target }) => {
    const key = target instanceof Element && target.closest('[data-cell]');
    if (key) onTap(Number(key.getAttribute('data-cell')));
  }, { signal });
}

/** The most characters that are drawn on either side of the cursor or the caret. */
const AROUND = 40;

/** @type {(held: string[], at: number, most: number) => string} With an ellipsis, if there is more. */
export const textBefore = (held, at, most) => (at > most ? '…' : '') + held.slice(Math.max(at - most, 0), at).join('');

/** @type {typeof textBefore} */
export const textAfter = (held, at, most) => held.slice(at, at + most).join('') + (held.length > at + most ? '…' : '');

/** @param {Frame} frame */
function typed({ held, after_caret: afterCaret = 0, composing = 0 }) {
  const caret = held.length - afterCaret;
  const settled = Math.max(caret - composing, 0);
  return element('p', 'typed',
    textBefore(held, settled, AROUND),
    element('span', 'composing', held.slice(settled, caret).slice(-AROUND).join('')),
    element('span', classes({ caret: true, inside: afterCaret > 0 })),
    textAfter(held, caret, AROUND));
}

/** @param {Frame} frame */
function caseMode(frame) {
  if (!frame.case) return [];
  const lower = element('span', classes({ current: frame.case === 'lower' }), 'abc');
  const upper = element('span', classes({ current: frame.case === 'upper' }), 'ABC');
  return [element('p', 'layers case', lower, upper)];
}

/** @param {Frame} frame */
function wheel({ held, cursor, up = '', down = '', cut_off: cutOff = 0, button }) {
  const first = Math.max(Math.min(cursor - AROUND, held.length - 2 * AROUND), 0);
  const shown = held.slice(first, first + 2 * AROUND).map((char, i) => {
    const cut = first + i >= held.length - cutOff;
    if (first + i !== cursor) return slot(classes({ slot: true, cut }), '', char, '');
    return slot(classes({ slot: true, cursor: true, up: button === 'up', down: button === 'down' }), up, char, down);
  });
  if (first > 0) shown.unshift(slot('slot', '', '…', ''));
  if (first + 2 * AROUND < held.length) shown.push(slot('slot', '', '…', ''));
  const slots = element('div', 'slots', ...shown);
  slots.style.setProperty('--slots', String(Math.max(shown.length, 1)));
  return slots;
}

/**
 * @param {string} className
 * @param {string} above
 * @param {string} char
 * @param {string} below
 */
function slot(className, above, char, below) {
  const face = element('b', '', element('span', '', char));
  return element('div', className, element('small', '', above), face, element('small', '', below));
}

/**
 * Puts a frame into words, for a screen reader.
 * @param {Device} device
 * @param {Frame} frame
 */
export function inWords({ cells, layers = [] }, frame) {
  const { held, cursor, after_caret: afterCaret } = frame;
  const text = held.join('').trim() || say('blank');
  if (frame.submitted) return say('submitted', { text });
  if (!cells) return say('onSlot', { text, slot: cursor + 1, char: held[cursor]?.trim() || say('blank') });
  const onKey = say('onKey', { text, key: captionOf(cells[cursor], frame), layer: layers[cells[cursor].layer] });
  return afterCaret ? `${onKey} ${say('caretAt', { at: held.length - afterCaret })}` : onKey;
}

/**
 * Shows the presses on either side of the latest.
 * @param {string[]} buttons
 * @param {number} made How many have been made.
 * @param {number} [lostAt]
 */
export function drawTape(buttons, made, lostAt = Infinity) {
  const around = 9;
  const items = [];
  for (let press = made - around; press <= made + around; press++) {
    const label = symbol(buttons[press - 1] ?? '');
    const now = press === made && made > 0;
    const className = classes({ done: press < made, now, lost: press >= lostAt, word: label.length > 2 });
    items.push(element('li', className, label));
  }
  find('tape', HTMLElement).replaceChildren(...items);
}

/**
 * @param {'presses' | 'cost' | 'par' | 'bestFound'} label
 * @param {number | string} total
 */
export function drawTotal(label, total) {
  find('total-label', HTMLElement).textContent = say(label);
  update(find('total', HTMLOutputElement), String(total));
}

/**
 * Shows what went wrong, or with no error takes it away.
 * @param {unknown} [error]
 */
export function drawProblem(error) {
  update(find('problem', HTMLElement), error ? wordsFor(error) : '');
}

/** @param {unknown} error */
export function wordsFor(error) {
  if (error instanceof Refusal) return error.message;
  console.error(error);
  return say('offline');
}
