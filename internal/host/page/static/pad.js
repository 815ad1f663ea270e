// A person's presses, from the buttons on the deck, the keyboard or a gamepad.
import { button, element, find } from './dom.js';
import { watchGamepads } from './gamepad.js';
import { picker } from './picker.js';
import { screen } from './screen.js';
import { ARROWS, LONG, say, spoken, symbol } from './words.js';

/**
 * @typedef {object} Switches Takes buttons going down and up, and makes presses of them.
 * @property {(name: string) => boolean} has Whether the device has it, short or long.
 * @property {(name: string) => void} down
 * @property {(name: string) => void} up
 */

const pad = find('pad', HTMLFieldSetElement);

/** How long a button must be held to make a long press, in milliseconds. */
const HOLD_TIME = 500;

/**
 * Draws a device's buttons, and reports each press until the signal ends.
 * @param {string[]} buttons
 * @param {(button: string) => void} onPress
 * @param {AbortSignal} signal
 */
export function offerPad(buttons, onPress, signal) {
  /** @param {string} name */
  function press(name) {
    if (!buttons.includes(name) || pad.disabled || signal.aborted) return;
    const face = pad.querySelector(`[data-button="${CSS.escape(name)}"]`);
    face?.classList.add('down');
    setTimeout(() => face?.classList.remove('down'), 90);
    onPress(name);
  }

  /** @param {string} name */
  function draw(name) {
    const face = button(name === 'ok' ? 'round big' : '', () => press(name), symbol(name));
    face.ariaLabel = spoken(name);
    face.disabled = !buttons.includes(name);
    face.dataset.button = name;
    return face;
  }

  const others = buttons.filter((name) => !ARROWS.includes(name));
  pad.replaceChildren(element('div', 'cross', ...ARROWS.map(draw)), element('div', 'extras', ...others.map(draw)));
  enablePad(true);
  signal.addEventListener('abort', () => enablePad(false));

  const switches = shortOrLongPress(buttons, press);
  watchKeys(others.filter((name) => name !== 'ok'), switches, signal);
  watchGamepads(switches, signal);
}

/** @param {boolean} enabled */
export function enablePad(enabled) {
  if (!enabled && pad.contains(document.activeElement)) screen.focus({ preventScroll: true }); // or it would be lost
  pad.disabled = !enabled;
}

/**
 * Dims the buttons whose effect is not known. They can still be pressed, to hear why.
 * @param {string[]} unknown
 */
export function markUnknown(unknown = []) {
  for (const face of pad.querySelectorAll('button')) {
    face.ariaDisabled = unknown.includes(face.dataset.button ?? '') ? 'true' : null;
  }
}

/**
 * Says why a press does not count, and which arrows would.
 * @param {string} pressed
 * @param {string[]} buttons
 * @param {string[]} unknown
 */
export function whyUnknown(pressed, buttons, unknown) {
  const why = say(ARROWS.includes(pressed) ? 'unknownMove' : 'unknownPress', { button: symbol(pressed) });
  const known = buttons.filter((name) => !unknown.includes(name));
  const arrows = known.filter((name) => ARROWS.includes(name));
  const instead = (arrows.length > 0 ? arrows : known).map(symbol).join(' ');
  return instead ? `${why} ${say('theseWork', { buttons: instead })}` : why;
}

/**
 * A button that has a long press waits to see which is meant. Any other acts as it goes down.
 * @param {string[]} buttons
 * @param {(name: string) => void} press
 * @returns {Switches}
 */
function shortOrLongPress(buttons, press) {
  /** @type {Map<string, number | undefined>} The buttons that are held, and the timer of each until it has run. */
  const held = new Map();
  return {
    has: (name) => buttons.includes(name) || buttons.includes(LONG + name),
    down(name) {
      if (!buttons.includes(LONG + name)) {
        press(name);
      } else if (!held.has(name)) {
        held.set(name, setTimeout(() => {
          held.set(name, undefined);
          press(LONG + name);
        }, HOLD_TIME));
      }
    },
    up(name) {
      const timer = held.get(name);
      held.delete(name);
      if (timer === undefined) return;
      clearTimeout(timer);
      press(name);
    },
  };
}

/**
 * @param {string[]} numbered The buttons for the keys 1 to 9.
 * @param {Switches} switches
 * @param {AbortSignal} signal
 */
function watchKeys(numbered, switches, signal) {
  /** @param {string} key */
  function buttonFor(key) {
    if (key === 'Enter') return 'ok';
    if (key.startsWith('Arrow')) return key.slice('Arrow'.length).toLowerCase();
    return /^[1-9]$/.test(key) ? numbered[Number(key) - 1] : undefined;
  }

  document.addEventListener('keydown', (event) => {
    const name = buttonFor(event.key);
    if (!name || meantForOthers(event)) return;
    event.preventDefault();
    switches.down(name);
  }, { signal });
  document.addEventListener('keyup', (event) => switches.up(buttonFor(event.key) ?? ''), { signal });
}

/**
 * Reports whether a key belongs to the browser, or to the control that has the focus.
 * @param {KeyboardEvent} event
 */
export function meantForOthers({ target, key, altKey, ctrlKey, metaKey }) {
  if (altKey || ctrlKey || metaKey || !(target instanceof Element)) return true;
  if (target.closest('input, textarea, select, [role="tab"]')) return true;
  return key === 'Enter' && target.matches('button, summary') && !pad.contains(target);
}

// A clicked button would keep the focus, and take the next Enter or arrow for itself.
document.addEventListener('click', (event) => {
  const byPointer = event.detail > 0;
  if (byPointer && !pad.hidden && document.activeElement instanceof HTMLButtonElement) {
    screen.focus({ preventScroll: true });
  }
});

// So would the list of devices. But someone who steps through it with the arrows is not done with it.
let pickedByKey = false;
picker.addEventListener('keydown', () => { pickedByKey = true; });
picker.addEventListener('pointerdown', () => { pickedByKey = false; });
picker.addEventListener('change', () => {
  if (!pickedByKey && !pad.hidden) screen.focus({ preventScroll: true });
});
