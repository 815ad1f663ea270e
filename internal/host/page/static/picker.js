// The list of devices, in groups, each with a few words on what it is.
import { element, find } from './dom.js';
import { ownDevices } from './library.js';
import { say } from './words.js';

/** @import {Summary} from './api.js' */

export const picker = find('device', HTMLSelectElement);

/** @type {(device: Summary) => boolean} */
export const isPuzzle = (device) => device.standing === 'puzzle';

/** @type {(device: Summary) => string} In the page's language. */
export const descriptionOf = (device) => device.translated_description ?? device.description;

/**
 * @param {Summary[]} builtIn
 * @param {string} chosen
 * @param {boolean} onlyPuzzles
 */
export function drawPicker(builtIn, chosen, onlyPuzzles) {
  /** @param {Summary} device */
  function option(device) {
    // The closed list shows the chosen one, and has room only for its name.
    const text = device.name === chosen ? device.name : `${device.name} · ${descriptionOf(device)}`;
    return new Option(text, device.name);
  }

  const groups = [group(say('puzzles'), builtIn.filter(isPuzzle).map(option))];
  if (!onlyPuzzles) {
    const real = builtIn.filter((device) => !isPuzzle(device));
    groups.unshift(group(say('ownDevices'), [...ownDevices().keys()].map((name) => new Option(name, name))));
    groups.push(group(say('keyboards'), real.filter(({ kind }) => kind === 'keyboard').map(option)));
    groups.push(group(say('wheels'), real.filter(({ kind }) => kind === 'wheel').map(option)));
  }
  picker.replaceChildren(...groups.filter((made) => made.childElementCount > 0));
  picker.value = chosen;
}

/**
 * @param {string} label
 * @param {HTMLOptionElement[]} options
 */
function group(label, options) {
  const made = element('optgroup', '', ...options);
  made.label = label;
  return made;
}
