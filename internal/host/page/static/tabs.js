// The row of tabs, and which parts of the cabinet each one shows.
import { button, find } from './dom.js';
import { screen } from './screen.js';
import { change, state } from './state.js';
import { saying } from './words.js';

/** @import {Scene} from './stage.js' */

/**
 * @typedef {object} Tab
 * @property {string} name Also that of the phrase for its title.
 * @property {HTMLElement} panel The card beside the cabinet.
 * @property {('text' | 'total' | 'spent' | 'tape' | 'transport' | 'pad')[]} parts What it uses of the cabinet.
 * @property {(scene: Scene) => Promise<void>} show
 * @property {(device: string, signal: AbortSignal) => Promise<void>} [prepare] Is called before the device is loaded.
 * @property {(error: unknown) => void} [fail] Shows an error, in place of the line under the field.
 * @property {boolean} [onlyPuzzles]
 */

const stage = find('stage', HTMLElement);

/** @type {Map<string, Tab>} */
const tabs = new Map();

/** @returns {Tab} */
export const currentTab = () => tabs.get(state.tab) ?? [...tabs.values()][0];

/** @type {(name: string) => void} */
export const openTab = (name) => change({ tab: name });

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
  find(`tab-${state.tab}`, HTMLElement).focus();
}

/** @param {Tab} open */
export function drawTabs(open) {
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
}
