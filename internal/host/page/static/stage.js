// The page's state, which is a tab, a device and a text. Whenever that changes,
// the scene before is aborted and the tab starts a new one.
import * as api from './api.js';
import { button, find } from './dom.js';
import { ownDevices, sourceOf } from './library.js';
import { drawPicker, isPuzzle, picker } from './picker.js';
import { drawFrame, drawPicture, drawProblem, drawTape, drawTotal, screen } from './screen.js';
import { recall, remember } from './storage.js';
import { language, say, saying, switchLanguage, translate } from './words.js';

/**
 * @typedef {object} Scene
 * @property {api.Catalogue} catalogue
 * @property {api.Source} source
 * @property {api.Device} device
 * @property {string} text
 * @property {AbortSignal} signal It ends with the scene.
 *
 * @typedef {object} Tab
 * @property {string} name Also that of the phrase for its title.
 * @property {HTMLElement} panel The card beside the cabinet.
 * @property {('text' | 'total' | 'spent' | 'tape' | 'transport' | 'pad')[]} parts What it uses of the cabinet.
 * @property {(scene: Scene) => Promise<void>} show
 * @property {(source: api.Source) => void} [prepare] Is called first, before the server is asked anything.
 * @property {(error: unknown) => void} [fail] Shows an error, in place of the line under the field.
 * @property {boolean} [onlyPuzzles]
 */

const DEFAULT = { device: 'arcade', text: 'JEROEN' };

const stage = find('stage', HTMLElement);
const field = find('text', HTMLInputElement);
const loosen = find('loosen', HTMLButtonElement);

/** @type {Map<string, Tab>} */
const tabs = new Map();
let tabName = recall().get('tab') ?? '';
const choice = { ...DEFAULT, device: recall().get('chosen') ?? DEFAULT.device };
/** What a tab for the puzzle shows while the user's choice is some other device. */
const puzzleChoice = { ...DEFAULT };

/** @type {api.Catalogue | undefined} In the page's language, once it has come. */
let catalogue;
let scene = new AbortController();
let started = false;

/** @returns {Tab} */
const currentTab = () => tabs.get(tabName) ?? [...tabs.values()][0];

function currentChoice() {
  const onPuzzle = catalogue?.devices.some((device) => device.name === choice.device && isPuzzle(device));
  return currentTab().onlyPuzzles && !onPuzzle ? puzzleChoice : choice;
}

/** @returns {api.Source} The device that the user has chosen. */
export const chosenSource = () => sourceOf(choice.device);

/** @param {Tab} tab */
export function addTab(tab) {
  tabs.set(tab.name, tab);
  stage.append(tab.panel);
  const made = saying(tab.name, button('', () => openTab(tab.name)));
  made.id = `tab-${tab.name}`;
  made.role = 'tab';
  made.setAttribute('aria-controls', stage.id);
  made.addEventListener('keydown', stepThroughTabs);
  find('tabs', HTMLElement).append(made);
}

/** @param {KeyboardEvent} event */
function stepThroughTabs(event) {
  const names = [...tabs.keys()];
  const i = names.indexOf(currentTab().name);
  const to = { ArrowLeft: i - 1, ArrowRight: (i + 1) % names.length, Home: 0, End: -1 }[event.key];
  if (to === undefined) return;
  event.preventDefault();
  openTab(names.at(to) ?? '');
  find(`tab-${tabName}`, HTMLElement).focus();
}

/**
 * Changes the device, and the text if one is given.
 * @param {string} device A built-in name, or one from the library.
 * @param {string} [text]
 */
export function choose(device, text = choice.text) {
  choice.device = device;
  choice.text = text;
  remember('chosen', device);
  refresh();
}

/** @param {string} name */
export function openTab(name) {
  tabName = name;
  const open = currentTab();
  remember('tab', open.name);
  document.body.dataset.tab = open.name;
  stage.setAttribute('aria-labelledby', `tab-${open.name}`);
  for (const tab of tabs.values()) {
    const title = find(`tab-${tab.name}`, HTMLElement);
    title.ariaSelected = String(tab === open);
    title.tabIndex = tab === open ? 0 : -1;
    tab.panel.hidden = tab !== open;
  }
  for (const part of stage.querySelectorAll('[data-part]')) {
    part.toggleAttribute('hidden', !open.parts.some((used) => used === part.getAttribute('data-part')));
  }
  const driven = open.parts.includes('pad');
  screen.role = driven ? 'application' : 'group';
  screen.tabIndex = driven ? 0 : -1;

  if (/^[a-z]+$/i.test(choice.text)) puzzleChoice.text = choice.text;
  drawPicture();
  refresh();
}

/** Starts the scene again. Until it is ready, what is on show is marked as out of date. */
export async function refresh() {
  if (!started) return;
  scene.abort();
  scene = new AbortController();
  const { signal } = scene;
  stage.ariaBusy = 'true';
  drawProblem();
  offerLoose();
  field.ariaInvalid = 'false';
  await showScene(currentTab(), signal);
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
    const source = drawChoice(tab, catalogue);
    tab.prepare?.(source);
    if (source.device_file === '') throw new api.Refusal({ error: say('emptyFile'), code: 'empty' });

    next = { catalogue, source, device: await api.device(source, signal), text: currentChoice().text, signal };
    saying(isPuzzle(next.device) ? 'enterName' : 'enterText', find('prompt', HTMLElement));
    if (!next.text && tab.parts.includes('text')) throw new api.Refusal({ error: say('typeSomething'), code: 'empty' });
    await tab.show(next);
  } catch (error) {
    if (!signal.aborted) await showFailure(tab, error, next);
  }
}

/**
 * Brings the list of devices and the field up to date, and returns the device that they show.
 * @param {Tab} tab
 * @param {api.Catalogue} catalogue
 */
function drawChoice(tab, { devices }) {
  const exists = ownDevices().has(choice.device) || devices.some(({ name }) => name === choice.device);
  if (!exists) choice.device = DEFAULT.device;
  const { device, text } = currentChoice();
  drawPicker(devices, device, Boolean(tab.onlyPuzzles));
  if (field.value !== text) field.value = text;
  return sourceOf(device);
}

/**
 * @param {Tab} tab
 * @param {unknown} error
 * @param {Scene} [failed] If it got as far as loading the device.
 */
async function showFailure(tab, error, failed) {
  screen.classList.add('stale');
  drawTotal('presses', '–');
  drawTape([], 0);
  if (tab.fail) {
    tab.fail(error);
    return;
  }
  drawProblem(error);
  if (!failed || !(error instanceof api.Refusal)) return;
  field.ariaInvalid = String(failed.text !== '');
  offerLoose(error.problem.loose_text);
  try { // show the device untouched, so that one can see what it has
    drawFrame(failed.device, await api.walk(failed.source, failed.device, [], failed.signal));
  } catch { /* the problem already shown is the one that matters */ }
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
  picker.addEventListener('change', () => {
    if (currentChoice() === choice) {
      choose(picker.value);
    } else {
      puzzleChoice.device = picker.value;
      refresh();
    }
    if (currentTab().parts.includes('pad')) screen.focus({ preventScroll: true });
  });
  field.addEventListener('input', () => {
    currentChoice().text = field.value;
    refresh();
  });
  loosen.addEventListener('click', () => {
    currentChoice().text = loosen.value;
    screen.focus({ preventScroll: true }); // the button is about to go
    refresh();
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
  started = true;
  drawLanguage();
  openTab(tabName);
}
