// Describe: make a device beside its drawing, and walk the cursor round it.
//
// The file is what is kept. The form is on show whenever it can say all that the file does.
import * as api from '../api.js';
import { announce, button, element, find } from '../dom.js';
import { finishEdit, importDevice, sourceOf } from '../library.js';
import { markUnknown, offerPad, whyUnknown } from '../pad.js';
import { inOrder } from '../queue.js';
import { drawFrame, drawPicture, drawProblem, inWords, offerKeyTaps, wordsFor } from '../screen.js';
import { refresh } from '../stage.js';
import { change } from '../state.js';
import { addTab, openTab } from '../tabs.js';
import { say } from '../words.js';
import { beginEditing, saveEdit, startCopy } from './devices.js';
import { file, markMistake, showFile } from './editor.js';
import { chooseKey, edit, editedLayer, fillForm, form, offerForm, showLayer } from './form.js';

/** @import {Scene} from '../stage.js' */

const findings = find('findings', HTMLElement);
const copyKeys = find('copy-keys', HTMLElement);

/** @type {import('../library.js').OwnDevice | undefined} What the form was last filled from. */
let filledFrom;
/** @type {api.Note[] | undefined} While the form is on show. They stand in for all that is said of the file. */
let notes;

addTab({ name: 'describe', panel: find('describe', HTMLElement), parts: ['pad'], prepare, show, fail });

/**
 * @param {string} name
 * @param {AbortSignal} signal
 */
async function prepare(name, signal) {
  let own = beginEditing(name);
  showFile(own?.file ?? '');
  file.readOnly = !own || Boolean(own.pending); // until its text has come
  copyKeys.hidden = true;
  findings.replaceChildren(element('li', '', say('checking')));
  signal.addEventListener('abort', () => { notes = undefined; });

  form.inert = !own?.form && own?.file !== filledFrom?.file; // until the file has been read, it shows an older one
  /** @type {api.Form | undefined} */
  let written;
  if (own?.form) {
    fillForm({ isShown: true, next: own.form });
    written = await finishEdit(name, signal);
    signal.throwIfAborted();
    own = beginEditing(name);
    showFile(own?.file ?? '');
    file.readOnly = false;
  }
  if (own?.file === '') return;

  const { draft, whole, ...filled } = written ?? await api.form({ ...sourceOf(name), draft: own?.form }, signal);
  if (!own?.form) fillForm({ isShown: Boolean(own && whole), next: draft });
  form.inert = false;
  filledFrom = own;
  if (!form.hidden) notes = filled.notes ?? [];

  copyKeys.hidden = !draft || !form.hidden;
  find('copy-keys-why', HTMLElement).hidden = whole;
  copyKeys.querySelector('button')?.addEventListener('click', () => {
    const copy = whole ? { file: filled.file } : { file: '', form: draft, pending: true };
    startCopy(own ? name : `my-${name}`, copy);
  }, { signal });
}

/** @param {Scene} scene */
async function show(scene) {
  const { source, device, signal } = scene;
  showFile(source.device_file ?? device.file);
  file.readOnly = false;
  const warnings = device.translated_warnings ?? device.warnings ?? [];
  findings.replaceChildren(...notes?.map(drawNote) ?? warnings.map((text) => element('li', '', `⚠ ${text}`)));
  if (!notes?.length) findings.prepend(element('li', 'good', say('valid')));

  const { cells } = device;
  if (cells) offerKeyTaps((cell) => chooseKey(cells[cell]), signal);
  await offerWalk(scene);
}

/** @param {api.Note} note */
function drawNote({ says, translated_says: translated, offer, translated_offer: translatedOffer, mended }) {
  const item = element('li', 'tools', `⚠ ${translated ?? says} `);
  if (!offer) return item;
  item.append(button('offer', () => {
    findings.focus({ preventScroll: true }); // the button is about to go
    edit((next) => Object.assign(next, mended));
  }, translatedOffer ?? offer));
  return item;
}

/** @param {Scene} scene */
async function offerWalk({ source, device, signal }) {
  const { cells = [], layers = [] } = device;
  /** @type {string[]} */
  let walk = [];
  /** @type {string[] | undefined} */
  let unknown;
  /** @type {string | undefined} */
  let start;

  /** @param {string[]} presses */
  async function walkTo(presses) {
    const end = await api.walk({ ...source, start }, device, presses, signal);
    walk = end.frame.submitted ? [] : presses; // the next press starts afresh
    unknown = end.unknown;
    drawFrame(device, end.frame);
    markUnknown(unknown);
    drawProblem();
    if (presses.length > 0) announce(inWords(device, end.frame));
    return cells[end.frame.cursor]?.layer;
  }

  /** Starts where the file does, unless the form is on another layer. */
  async function restart() {
    const layer = editedLayer();
    start = undefined;
    if (await walkTo([]) === layer || layer === undefined) return;
    start = `${layers[layer]}:`;
    await walkTo([]);
  }

  /** @param {string} name */
  async function press(name) {
    if (unknown?.includes(name)) {
      drawProblem(new api.Refusal({ error: whyUnknown(name, device.buttons, unknown), code: 'unknown_move' }));
      return;
    }
    const layer = await walkTo([...walk, name]);
    if (layer !== editedLayer()) showLayer(layer);
  }

  const queue = inOrder(signal, drawProblem);
  await restart();
  offerPad(device.buttons, (name) => queue(() => press(name)), signal);
  markUnknown(unknown);
  find('reset-walk', HTMLElement).addEventListener('click', () => queue(restart), { signal });
}

/** @param {unknown} error */
function fail(error) {
  const isRefusal = error instanceof api.Refusal;
  if (isRefusal && ['no_such_device', 'bad_link'].includes(error.problem.code)) { // what is on show is of another device
    beginEditing('');
    fillForm({ isShown: false });
    showFile('');
    file.readOnly = true;
    copyKeys.hidden = true;
  }
  if (isRefusal && form.inert) form.hidden = true; // until the file is a keyboard's again
  if (isRefusal && notes?.length) {
    findings.replaceChildren(...notes.map(drawNote));
    drawPicture();
  } else {
    findings.replaceChildren(element('li', 'bad', isRefusal ? markMistake(error) : wordsFor(error)));
  }
}

offerForm((draft) => saveEdit((own) => ({ file: own?.file ?? '', form: draft, pending: true })), refresh);

// A change that is taken back brings back the form, even if the file is not yet valid.
file.addEventListener('input', () => saveEdit(() => (file.value === filledFrom?.file ? filledFrom : { file: file.value })));

const opener = find('open-file', HTMLInputElement);
opener.addEventListener('change', () => {
  const chosen = opener.files?.[0];
  if (!chosen) return;
  const reader = new FileReader(); // unlike File.text, it follows a byte order mark
  reader.addEventListener('load', () => {
    const content = String(reader.result).replace(/\r\n?/g, '\n'); // as the text area will have it
    change({ device: importDevice(chosen.name, content) });
  });
  reader.addEventListener('error', () => findings.replaceChildren(element('li', 'bad', say('unreadable'))));
  reader.readAsText(chosen);
  opener.value = ''; // or opening the same file again would do nothing
});

find('open', HTMLElement).addEventListener('click', () => opener.click());
find('use-it', HTMLElement).addEventListener('click', () => openTab('watch'));
