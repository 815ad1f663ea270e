// A plan as a row for each letter, and the bar that walks through the rows one tap at a time.
import { stepsOf } from '../api.js';
import { button, element, find } from '../dom.js';
import { textAfter, textBefore } from '../screen.js';
import { say, stepSymbol } from '../words.js';

/** @import {Frame} from '../api.js' */

/**
 * @typedef {object} Row The presses that make one change to the text.
 * @property {number} from How many come before it.
 * @property {number} to How many have been made at its end.
 */

const list = find('steps', HTMLElement);
const bar = find('follow', HTMLElement);
const back = find('follow-back', HTMLButtonElement);
const next = find('follow-next', HTMLButtonElement);

/**
 * Lists the rows until the signal ends.
 * @param {Frame[]} frames
 * @param {(press: number) => void} goTo Is called when the user steps to the start of a row.
 * @param {AbortSignal} signal
 * @returns {(at: number, following: boolean) => void} Shows the row that comes after so many presses.
 */
export function offerSteps(frames, goTo, signal) {
  const rows = [...rowsOf(frames)];
  const outOfOrder = frames.some((frame) => frame.after_caret);
  const items = rows.map((row) => {
    return element('li', '', button('step', () => goTo(row.from), ...drawRow(frames, row, outOfOrder)));
  });
  list.replaceChildren(...items);
  bar.hidden = rows.length === 0;

  let ahead = 0; // where the bar's two buttons go
  let behind = 0;
  next.addEventListener('click', () => goTo(ahead), { signal });
  back.addEventListener('click', () => goTo(behind), { signal });
  signal.addEventListener('abort', () => {
    list.replaceChildren();
    bar.hidden = true;
  });

  return (at, following) => {
    const now = rows.findIndex((row) => at < row.to);
    markCurrent(items[now]);
    behind = rows.findLast((row) => row.from < at)?.from ?? 0;
    ahead = following && now >= 0 ? rows[now].to : 0;
    back.hidden = !following;
    back.disabled = at === 0;
    if (!following || now < 0) {
      const label = say(following ? 'followDone' : 'follow');
      if (next.textContent !== label) next.textContent = label;
      return;
    }
    next.replaceChildren(
      element('span', 'step', ...drawRow(frames, { from: at, to: ahead }, false)),
      element('small', '', say('followStep', { at: now + 1, total: rows.length })),
    );
  };
}

/**
 * Marks a row, and scrolls the list to it. The page itself stays where the user left it.
 * @param {HTMLElement} [item]
 */
function markCurrent(item) {
  const before = list.querySelector('.now');
  if (before === item) return;
  before?.classList.remove('now');
  if (!item) return;
  item.classList.add('now');
  list.scrollTop = item.offsetTop - (list.clientHeight - item.offsetHeight) / 2;
}

/**
 * @param {Frame[]} frames
 * @returns {Generator<Row>}
 */
function* rowsOf(frames) {
  let from = 0;
  for (let to = 1; to < frames.length; to++) {
    const stillTurning = frames[to].effect === 'turned' && frames[to + 1]?.effect === 'turned';
    const changesText = outcome(frames[to]).length > 0 && !stillTurning;
    if (changesText || to === frames.length - 1) {
      yield { from, to };
      from = to;
    }
  }
}

/**
 * @param {Frame[]} frames
 * @param {Row} row
 * @param {boolean} withText Whether to show the whole text as it then is.
 */
function drawRow(frames, { from, to }, withText) {
  const steps = stepsOf(frames.slice(from + 1, to + 1).map((frame) => frame.button ?? ''));
  const presses = element('span', 'presses', ...steps.flatMap((step) => [element('kbd', '', stepSymbol(step)), ' ']));
  const parts = [presses, element('span', 'outcome', ...outcome(frames[to]))];
  if (withText) parts.push(element('span', 'so-far', nearCaret(frames[to])));
  return parts;
}

/** @param {Frame} frame */
function nearCaret({ held, after_caret: afterCaret = 0 }) {
  const around = 24; // a product key fits whole
  const caret = held.length - afterCaret;
  return `${textBefore(held, caret, around)}|${textAfter(held, caret, around)}`;
}

/** @type {Partial<Record<import('../api.js').Effect, 'didReplace' | 'didDelete' | 'didClear' | 'didSubmit'>>} */
const NOTES = { replaced: 'didReplace', deleted: 'didDelete', cleared: 'didClear', submitted: 'didSubmit' };

/**
 * Shows what a press did, which is nothing if it only moved.
 * @param {Frame} frame
 */
function outcome({ effect = 'moved', typed, jumped }) {
  const parts = [];
  if (typed === ' ') parts.push(element('small', '', say('didSpace')));
  else if (typed) parts.push(element('b', '', typed));
  if (NOTES[effect]) parts.push(element('small', '', say(NOTES[effect])));
  if (jumped) parts.push(element('small', '', say('didJump')));
  return parts;
}
