// Shows the state. Whenever that changes, the scene before is aborted and the tab starts a new one.
import * as api from './api.js';
import { find } from './dom.js';
import { hideLayers } from './layer.js';
import { finishEdit, importDevice, ownDevices, sourceOf, watchOtherWindows } from './library.js';
import { drawPicker, isPuzzle, picker } from './picker.js';
import { drawFrame, drawPicture, drawProblem, drawTape, drawTotal, screen } from './screen.js';
import { DEFAULT, change, rememberDevice, state, updateLink, watchAddress, watchState } from './state.js';
import { currentTab, drawTabs } from './tabs.js';
import { language, say, saying, switchLanguage, translate } from './words.js';

/** @import {Tab} from './tabs.js' */

/**
 * @typedef {object} Scene
 * @property {api.Catalogue} catalogue
 * @property {api.Source} source
 * @property {api.Device} device
 * @property {string} text
 * @property {string} [layer]
 * @property {AbortSignal} signal It ends with the scene.
 */

const stage = find('stage', HTMLElement);
const field = find('text', HTMLInputElement);
const loosen = find('loosen', HTMLButtonElement);

/** @type {api.Catalogue | undefined} In the page's language, once it has come. */
let catalogue;
let scene = new AbortController();
let started = false;
/** What the picture on the screen is of. */
let drawn = { tab: '', device: '' };

/** @returns {api.Source} The device that the user has chosen. */
export const chosenSource = () => sourceOf(state.device);

/** Reports whether a tab for the puzzle is open while the user's device is another. That one then stays as it is. */
function isAside() {
  const onPuzzle = catalogue?.devices.some((device) => device.name === state.device && isPuzzle(device));
  return currentTab().onlyPuzzles && !onPuzzle;
}

/** @returns {{device: string, text: string}} What the open tab shows. */
function currentChoice() {
  if (!isAside()) return state;
  const { text, puzzle = { ...DEFAULT, beside: '' } } = state;
  const isNewName = /^[a-z]+$/i.test(text) && text !== puzzle.beside;
  return { device: puzzle.device, text: isNewName ? text : puzzle.text };
}

/** @param {{device?: string, text?: string}} changes */
function changeChoice(changes) {
  change(isAside() ? { puzzle: { ...currentChoice(), ...changes, beside: state.text } } : changes);
}

/** Starts the scene again. Until it is ready, what is on show is marked as out of date. */
export async function refresh() {
  if (!started) return;
  scene.abort();
  scene = new AbortController();
  const { signal } = scene;
  const tab = currentTab();
  if (tab.name !== drawn.tab) {
    drawn = { tab: tab.name, device: '' };
    drawTabs(tab);
    drawPicture();
  }
  updateLink();
  stage.ariaBusy = 'true';
  drawProblem();
  offerLoose();
  field.ariaInvalid = 'false';
  await showScene(tab, signal);
  if (!signal.aborted) stage.ariaBusy = 'false';
}

/**
 * @param {Tab} tab
 * @param {AbortSignal} signal
 */
async function showScene(tab, signal) {
  /** @type {Scene | undefined} */
  let next;
  try {
    catalogue ??= await api.catalogue(signal);
    const { device: name, text } = currentChoice();
    drawPicker(catalogue.devices, state.arriving ? '' : name, Boolean(tab.onlyPuzzles));
    if (field.value !== text) field.value = text;
    if (state.arriving) return await admit(state.arriving, signal);

    const exists = ownDevices().has(name) || catalogue.devices.some((device) => device.name === name);
    if (!exists) throw new api.Refusal({ error: say('noSuchDevice', { name }), code: 'no_such_device' });
    if (!isAside()) rememberDevice();
    await tab.prepare?.(name, signal);
    await finishEdit(name, signal);
    updateLink(); // the file may have changed
    const source = sourceOf(name);
    if (source.device_file === '') throw new api.Refusal({ error: say('emptyFile'), code: 'empty' });

    const layer = state.layer || undefined;
    next = { catalogue, source, device: await api.device(source, signal), text, layer, signal };
    saying(isPuzzle(next.device) ? 'enterName' : 'enterText', find('prompt', HTMLElement));
    if (!text && tab.parts.includes('text')) throw new api.Refusal({ error: say('typeSomething'), code: 'empty' });
    await tab.show(next);
    if (!signal.aborted) drawn.device = name;
  } catch (error) {
    if (!signal.aborted) await showFailure(tab, error, next);
  }
}

/**
 * Adds a link's device to the user's own, but only if it is whole.
 * @param {import('./link.js').Link} link
 * @param {AbortSignal} signal
 */
async function admit({ isCut, device, device_file: file, layer }, signal) {
  if (isCut || !file) throw new api.Refusal({ error: say('linkIsCut'), code: 'bad_link' });
  try {
    await api.device({ device, device_file: file }, signal);
  } catch (error) {
    if (!(error instanceof api.Refusal) || !error.problem.line) throw error;
    throw new api.Refusal({ error: `${say('linkIsBroken')}\n${error.message}`, code: 'bad_link' });
  }
  change({ device: importDevice(device, file), layer, arriving: undefined });
}

/**
 * @param {Tab} tab
 * @param {unknown} error
 * @param {Scene} [failed] If it got as far as loading the device.
 */
async function showFailure(tab, error, failed) {
  if (drawn.device !== currentChoice().device) drawPicture();
  screen.classList.add('stale');
  drawTotal('presses', '–');
  drawTape([], 0);
  if (!state.layer) hideLayers(); // if not, that may be what is wrong
  if (tab.fail) {
    tab.fail(error);
    return;
  }
  const isUnfinished = error instanceof api.Refusal && error.problem.line && ownDevices().get(state.device)?.form;
  drawProblem(isUnfinished ? new api.Refusal({ error: say('unfinishedDevice'), code: 'unfinished' }) : error);
  if (!failed || !(error instanceof api.Refusal)) return;
  field.ariaInvalid = String(failed.text !== '');
  offerLoose(error.problem.loose_text);
  try { // show the device untouched, so that one can see what it has
    await drawUntouched(failed);
    drawn.device = failed.source.device;
  } catch { /* the problem already shown is the one that matters */ }
}

/** @param {Scene} scene */
export async function drawUntouched({ source, device, signal }) {
  drawFrame(device, (await api.walk(source, device, [], signal)).frame);
}

/** @param {string} text A spelling to offer in place of the refused one, if there is one. */
function offerLoose(text = '') {
  Object.assign(loosen, { hidden: text === '', value: text, textContent: say('useLoose', { text }) });
}

function drawLanguage() {
  translate();
  const other = find('language', HTMLElement);
  other.textContent = language === 'ko' ? 'English' : '한국어';
  other.lang = language === 'ko' ? 'en' : 'ko';
}

/** Shows the page, once every tab has been added. */
export function start() {
  picker.addEventListener('change', () => changeChoice({ device: picker.value }));
  field.addEventListener('input', () => changeChoice({ text: field.value }));
  loosen.addEventListener('click', () => {
    screen.focus({ preventScroll: true }); // the button is about to go
    changeChoice({ text: loosen.value });
  });
  field.addEventListener('keydown', (event) => {
    if (event.key === 'Enter' && !event.isComposing && currentTab().parts.includes('pad')) screen.focus();
  });
  find('language', HTMLElement).addEventListener('click', () => {
    switchLanguage();
    drawLanguage();
    catalogue = undefined; // its descriptions are in the other language
    refresh();
  });
  watchOtherWindows((name) => name === state.device && refresh());
  started = true;
  drawLanguage();
  watchState(refresh);
  watchAddress();
}
