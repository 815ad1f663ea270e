// The pad, as a remote control for the real screen.
import { ask } from '../api.js';
import { offerPad } from '../pad.js';
import { inOrder } from '../queue.js';
import { drawProblem } from '../screen.js';

/**
 * @typedef {object} Settings What the command line has fixed.
 * @property {string} [device]
 * @property {string} [device_file]
 * @property {boolean} watched Something can see the screen.
 * @property {string[]} pad
 */

/**
 * Sends each press of the pad to the real screen, until the signal ends.
 * @param {AbortSignal} signal
 * @param {() => void} [afterPress]
 */
export async function offerSteering(signal, afterPress) {
  /** @type {Settings} */
  const settings = await ask('remote', undefined, signal);
  const queue = inOrder(signal, drawProblem);
  offerPad(settings.pad, (button) => queue(async () => {
    await ask('press', { button });
    drawProblem();
    afterPress?.();
  }), signal);
  return settings;
}
