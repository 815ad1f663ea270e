// Describe: make a device beside its drawing, and walk the cursor round it.
import * as api from '../api.js';
import { announce, button, element, find } from '../dom.js';
import { addDevice, importDevice, isStored, ownDevices, removeDevice, saveDevice } from '../library.js';
import { offerPad } from '../pad.js';
import { inOrder } from '../queue.js';
import { drawFrame, drawProblem, inWords, offerKeyTaps, wordsFor } from '../screen.js';
import { addTab, choose, chosenSource, openTab, refresh } from '../stage.js';
import { say, saying } from '../words.js';
import { download, file, markMistake, showFile } from './editor.js';
import { chooseKey, offerForm, showDraft } from './form.js';
import { draftOf, templates } from './templates.js';
import { fileOf } from './toml.js';

/** @import {Scene} from '../stage.js' */
/** @import {Draft} from './draft.js' */

const findings = find('findings', HTMLElement);
const copyKeys = find('copy-keys', HTMLElement);

const NEW_NAME = 'my-device';

addTab({ name: 'describe', panel: find('describe', HTMLElement), parts: ['pad'], prepare, show, fail });

/** @param {api.Source} source */
function prepare({ device: name }) {
  const own = ownDevices().get(name);
  // Once the file has been edited by hand, the form would undo that work.
  const formFits = own?.draft && fileOf(own.draft) === own.file;
  showDraft(name, formFits ? own.draft : undefined);
  showFile(own?.file ?? '');
  file.readOnly = !own; // until the built-in's file has come
  copyKeys.hidden = true;
  find('remove-device', HTMLElement).hidden = !own;
  find('not-stored', HTMLElement).hidden = isStored(name);
  findings.replaceChildren(element('li', '', say('checking')));
}

/** @param {Scene} scene */
async function show(scene) {
  const { source, device, signal } = scene;
  showFile(source.device_file ?? device.file);
  file.readOnly = false;
  const warnings = device.translated_warnings ?? device.warnings ?? [];
  findings.replaceChildren(element('li', 'good', say('valid')));
  findings.append(...warnings.map((text) => element('li', '', `⚠ ${text}`)));

  const { cells } = device;
  if (cells) {
    copyKeys.hidden = !find('draft', HTMLElement).hidden;
    copyKeys.querySelector('button')?.addEventListener('click', () => startDraft(draftOf(device)), { signal });
    offerKeyTaps((cell) => chooseKey(cells[cell]), signal);
  }
  await offerWalk(scene);
}

/** @param {Scene} scene */
async function offerWalk({ source, device, signal }) {
  /** @type {string[]} */
  let walk = [];

  /** @param {string[]} presses */
  async function walkTo(presses) {
    const frame = await api.walk(source, device, presses, signal);
    walk = frame.submitted ? [] : presses; // the next press starts afresh
    drawFrame(device, frame);
    drawProblem();
    if (presses.length > 0) announce(inWords(device, frame));
  }

  await walkTo([]);
  const queue = inOrder(signal, drawProblem);
  offerPad(device.buttons, (name) => queue(() => walkTo([...walk, name])), signal);
  find('reset-walk', HTMLElement).addEventListener('click', () => queue(() => walkTo([])), { signal });
}

/** @param {unknown} error */
function fail(error) {
  findings.replaceChildren(element('li', 'bad', error instanceof api.Refusal ? markMistake(error) : wordsFor(error)));
}

/** @param {Draft} draft */
function startDraft(draft) {
  choose(addDevice(NEW_NAME, { file: fileOf(draft), draft }));
}

offerForm((draft) => {
  saveDevice(chosenSource().device, { file: fileOf(draft), draft });
  refresh();
});

file.addEventListener('input', () => {
  const { device: name } = chosenSource();
  const own = ownDevices().get(name);
  if (!own) {
    choose(addDevice(`my-${name}`, { file: file.value })); // a built-in device stays as it is
    return;
  }
  saveDevice(name, { ...own, file: file.value });
  refresh();
});

const opener = find('open-file', HTMLInputElement);
opener.addEventListener('change', () => {
  const chosen = opener.files?.[0];
  if (!chosen) return;
  const reader = new FileReader(); // unlike File.text, it follows a byte order mark
  reader.addEventListener('load', () => {
    const content = String(reader.result).replace(/\r\n?/g, '\n'); // as the text area will have it
    choose(importDevice(chosen.name, content));
  });
  reader.addEventListener('error', () => findings.replaceChildren(element('li', 'bad', say('unreadable'))));
  reader.readAsText(chosen);
  opener.value = ''; // or opening the same file again would do nothing
});

find('templates', HTMLElement).prepend(...templates().map(({ name, draft }) => {
  const made = saying(`template ${name}`, button('', () => startDraft(draft)));
  made.id = `template-${name}`;
  return made;
}));
find('open', HTMLElement).addEventListener('click', () => opener.click());
find('use-it', HTMLElement).addEventListener('click', () => openTab('watch'));
find('download', HTMLElement).addEventListener('click', () => {
  const { device, device_file: own } = chosenSource();
  download(own === undefined ? `${device}.toml` : device);
});
find('remove-device', HTMLElement).addEventListener('click', () => {
  const { device: name } = chosenSource();
  if (!confirm(say('confirmRemoveDevice', { name }))) return;
  removeDevice(name);
  refresh();
});
