// Describe's work on the user's devices: starting, saving, naming and removing one.
import { button, find } from '../dom.js';
import * as library from '../library.js';
import { chosenSource, refresh } from '../stage.js';
import { DEFAULT, change, state } from '../state.js';
import { say, saying } from '../words.js';
import { download } from './editor.js';
import { Follower } from './follow.js';
import { templates } from './templates.js';

/** @import {OwnDevice} from '../library.js' */

const nameField = find('device-name', HTMLInputElement);
const forked = find('forked', HTMLElement);

/** @type {{name: string, own?: OwnDevice}} The device as this window last showed or saved it. */
let known = { name: '' };
/** The copy that an edit went to, because another window had changed the device. */
let fork = '';

/**
 * Shows a device's name, and takes it as it now is for the base of the next edit.
 * @param {string} name
 */
export function beginEditing(name) {
  known = { name, own: library.ownDevices().get(name) };
  if (document.activeElement !== nameField) nameField.value = library.stemOf(name);
  find('name-field', HTMLElement).hidden = !known.own;
  find('remove-device', HTMLElement).hidden = !known.own;
  find('not-stored', HTMLElement).hidden = library.isStored(name);
  forked.hidden = name !== fork;
  return known.own;
}

/**
 * Saves an edit. It goes to a new device if this one is built in, or if another window has changed it unseen.
 * @param {(own?: OwnDevice) => OwnDevice} edit
 */
export function saveEdit(edit) {
  const { name, own } = known;
  const edited = edit(own);
  // A change that is still pending may have been written into the file since, by this window.
  const now = library.ownDevices().get(name);
  const isSameForm = own?.pending && JSON.stringify(now?.form) === JSON.stringify(own.form);
  if (own && (isSameForm || library.isUnchanged(name, own))) {
    library.saveDevice(name, edited);
    known = { name, own: edited };
    refresh();
    return;
  }
  known = { name: library.addDevice(own ? name : `my-${name}`, edited), own: edited };
  if (own) fork = known.name;
  change({ device: known.name, layer: state.layer });
}

/** @type {(name: string, own: OwnDevice) => void} */
export const startCopy = (name, own) => change({ device: library.addDevice(name, own), layer: state.layer });

/**
 * Starts from a template. That takes the place of one that is open and has not been changed.
 * @param {string} template
 * @param {import('./draft.js').Draft} draft
 */
function startTemplate(template, draft) {
  const devices = library.ownDevices();
  const [same] = [...devices].find(([, own]) => own.template === template) ?? [];
  if (same !== state.device && devices.get(state.device)?.template) library.removeDevice(state.device);
  change({ device: same ?? library.addDevice('my-device', { file: '', form: draft, pending: true, template }) });
}

find('templates', HTMLElement).prepend(...templates().map(({ name, draft }) => {
  new Follower().follow(structuredClone(draft), draft); // for its shift layer
  const made = saying(`template ${name}`, button('', () => startTemplate(name, draft)));
  made.id = `template-${name}`;
  return made;
}));

nameField.addEventListener('change', () => {
  const own = library.ownDevices().get(state.device);
  if (!own || !nameField.value.trim()) {
    nameField.value = library.stemOf(state.device);
    return;
  }
  library.removeDevice(state.device);
  const name = library.addDevice(nameField.value, { ...own, template: undefined });
  nameField.value = library.stemOf(name); // it has a number if the name was taken
  change({ device: name, layer: state.layer });
});

find('download', HTMLElement).addEventListener('click', async () => {
  await library.finishEdit(state.device);
  const { device, device_file: file } = chosenSource();
  download(`${library.stemOf(device)}.toml`, file);
});

find('remove-device', HTMLElement).addEventListener('click', () => {
  if (!confirm(say('confirmRemoveDevice', { name: state.device }))) return;
  library.removeDevice(state.device);
  change({ device: DEFAULT.device });
});
