// Gamepads, which have no events and must be polled.

/** @import {Switches} from './pad.js' */

/** By place in the standard layout: the names that devices give to that button. */
const NAMES = [
  ['ok'], ['b', 'back', 'backspace', 'red'], ['y', 'shift'], ['x', 'symbols', 'yellow'],
  ['l', 'cursorleft'], ['r', 'cursorright'], [], [],
  ['select'], ['start', 'plus', 'enter'], [], [],
  ['up'], ['down'], ['left'], ['right'],
];

/** How far a stick must lean to count as an arrow. */
const LEAN = 0.6;

/**
 * @param {Switches} switches
 * @param {AbortSignal} signal
 */
export function watchGamepads(switches, signal) {
  let before = new Set(heldButtons(switches));
  const polling = setInterval(() => {
    const now = new Set(heldButtons(switches));
    for (const name of now) {
      if (!before.has(name)) switches.down(name);
    }
    for (const name of before) {
      if (!now.has(name)) switches.up(name);
    }
    before = now;
  }, 16);
  signal.addEventListener('abort', () => clearInterval(polling));
}

/**
 * Yields what is down on any gamepad.
 * @param {Switches} switches
 */
function* heldButtons(switches) {
  for (const gamepad of navigator.getGamepads?.() ?? []) {
    if (!gamepad) continue;
    for (const [i, { pressed }] of gamepad.buttons.entries()) {
      const name = NAMES[i]?.find(switches.has);
      if (pressed && name) yield name;
    }
    const [x = 0, y = 0] = gamepad.axes;
    if (Math.hypot(x, y) < LEAN) continue;
    if (Math.abs(x) > Math.abs(y)) yield x > 0 ? 'right' : 'left';
    else yield y > 0 ? 'down' : 'up';
  }
}
