// The page's one state: a tab, a device, a text, and the layer that the keyboard shows at first.
// A link holds all four, and each entry of the browser's history has its own.
//
// A text may be a password. So it is in the address only if the user has shared it or followed
// a link to it, and the address loses the link as soon as they type another.
import { sourceOf } from './library.js';
import { readLink, writeLink } from './link.js';
import { recall, remember } from './storage.js';

/** @import {Link} from './link.js' */

/**
 * @typedef {object} State
 * @property {string} tab
 * @property {string} device A built-in name, or one from the library.
 * @property {string} text
 * @property {string} layer With none, the file's own.
 * @property {Puzzle} [puzzle]
 * @property {Link} [arriving] A link that is cut off, or whose file is not yet known to be valid.
 *
 * @typedef {object} Puzzle What the user has chosen in a tab for the puzzle, while the device is another.
 * @property {string} device
 * @property {string} text
 * @property {string} beside The state's own text at that time.
 */

export const DEFAULT = { device: 'arcade', text: 'JEROEN' };

/** @type {Readonly<State>} */
export let state = {
  tab: recall().get('tab') ?? '',
  device: recall().get('chosen') ?? DEFAULT.device,
  text: DEFAULT.text,
  layer: '',
};

/** @type {Map<number, State>} By each entry's ID. The entry itself has no text, since browsers write it to disk. */
const entries = new Map();

let listener = () => {};

/** @type {(onChange: () => void) => void} */
export function watchState(onChange) {
  listener = onChange;
}

/**
 * Changes the state within the history's entry.
 * @param {Partial<State>} changes
 */
export function change(changes) {
  const isChoice = Object.keys(changes).some((name) => name !== 'tab');
  const isTyped = (changes.text ?? state.text) !== state.text;
  const abandonsLink = isTyped || (isChoice && state.arriving && !('arriving' in changes));
  if (abandonsLink && readLink()) leaveLink();
  set({
    ...state,
    ...(isChoice && { arriving: undefined }),
    ...((changes.device ?? state.device) !== state.device && { layer: '' }),
    ...changes,
  });
}

/**
 * Changes the state in a new entry of the history, so that Back returns.
 * @param {Partial<State>} changes
 */
export function visit(changes) {
  leaveLink();
  change(changes);
}

function leaveLink() {
  history.pushState(null, '', location.pathname);
}

/** @param {State} next */
function set(next) {
  state = next;
  keepInEntry();
  if (state.tab) remember('tab', state.tab);
  listener();
}

function keepInEntry() {
  const entry = { id: history.state?.id ?? Math.random(), tab: state.tab, device: state.device };
  if (JSON.stringify(entry) !== JSON.stringify(history.state)) history.replaceState(entry, '');
  entries.set(entry.id, state);
}

/** Keeps the device for the next visit, once it is known to exist. */
export function rememberDevice() {
  if (state.device !== (recall().get('chosen') ?? DEFAULT.device)) remember('chosen', state.device);
}

/** Puts a link to the state in the address, and returns it. */
export function share() {
  const { tab, text, layer } = state;
  const hash = writeLink({ tab: tab || 'watch', ...sourceOf(state.device), text, layer });
  if (hash !== location.hash) history.replaceState(history.state, '', hash);
  return location.href;
}

/** Keeps a link in the address true to the state. One whose file has been edited since is left behind. */
export function updateLink() {
  const link = readLink();
  if (!link || state.arriving) return;
  const { device, device_file: file } = sourceOf(state.device);
  if (device === link.device && file !== link.device_file) {
    leaveLink();
    keepInEntry();
  } else {
    share();
  }
}

/** Takes the state of the history's entry: its link's, or else the one that it was left in. */
function followAddress() {
  const link = readLink();
  if (link) {
    const { tab, text, layer } = link;
    const needsChecking = link.isCut || link.device_file !== undefined;
    set({ tab, device: link.device || state.device, text, layer, arriving: needsChecking ? link : undefined });
  } else {
    const { id, tab, device } = history.state ?? {};
    set(entries.get(id) ?? (id ? { tab, device, text: DEFAULT.text, layer: '' } : state)); // a reload forgets texts
  }
}

/** Follows the address now, and whenever a link is pasted or the user goes back or forward. */
export function watchAddress() {
  followAddress();
  addEventListener('popstate', followAddress);
}
