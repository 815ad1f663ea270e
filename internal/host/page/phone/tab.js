// What Send and Learn share: they draw the server's state, take its device, and steer the TV with the pad.
import { Refusal } from '../api.js';
import { button, element, update } from '../dom.js';
import { importDevice } from '../library.js';
import { enablePad, offerPad } from '../pad.js';
import { inOrder } from '../queue.js';
import { drawProblem } from '../screen.js';
import { chosenSource, refresh } from '../stage.js';
import { change } from '../state.js';
import { recall, remember } from '../storage.js';
import { addTab } from '../tabs.js';
import { saying } from '../words.js';
import { act, fetchState, forgetRefusal, loseContact, lostContact, onChange, refusal, state } from './state.js';

/** @import {Source} from '../api.js' */
/** @import {Scene} from '../stage.js' */

/**
 * Adds a tab, and returns the function that draws it again.
 * @param {string} name
 * @param {HTMLElement[]} parts Those of its panel.
 * @param {(scene: Scene) => Promise<void>} load Fetches what it needs to draw a scene.
 * @param {(scene?: Scene) => void} draw Gets no scene unless the cabinet is its own to draw on.
 */
export function addRemoteTab(name, parts, load, draw) {
  const trouble = Object.assign(element('p', 'trouble'), { role: 'alert' });
  const panel = Object.assign(element('aside', 'remote', trouble, ...parts), { id: name });
  /** @type {Scene | undefined} */
  let scene;
  let awaitsContact = false;

  /** @param {Scene} next */
  async function show(next) {
    forgetRefusal(); // it was about another device, or in another language
    await fetchState();
    await load(next);
    next.signal.throwIfAborted();
    scene = next;
    const queue = inOrder(next.signal, drawProblem);
    offerPad(state.pad, (pressed) => queue(() => act({ kind: 'press', button: pressed })), next.signal);
    redraw();
  }

  /** @param {unknown} error */
  function fail(error) {
    const isAboutTheDevice = error instanceof Refusal && error.problem.code !== 'unauthorized';
    awaitsContact = !isAboutTheDevice;
    if (isAboutTheDevice) drawProblem(error);
    else loseContact(error);
  }

  function redraw() {
    if (scene?.signal.aborted) scene = undefined;
    if (scene) enablePad(!isWorking());
    const isNewRefusal = refusal !== '' && refusal !== trouble.textContent && !lostContact;
    update(trouble, lostContact || refusal);
    if (isNewRefusal) trouble.scrollIntoView({ block: 'nearest' }); // the pad may be far below it
    draw(scene);
    if (awaitsContact && !lostContact) {
      awaitsContact = false;
      if (!panel.hidden) refresh();
    }
  }

  addTab({ name, panel, parts: ['pad'], show, fail });
  onChange(redraw);
  return redraw;
}

/** Reports whether a send or a lesson is pressing buttons. */
export const isWorking = () => state.busy === 'send' || state.busy === 'lesson';

/**
 * @param {string} phrase The name of its label, from which it also gets its ID.
 * @param {string} className
 * @param {() => void} onClick
 */
export function control(phrase, className, onClick) {
  return Object.assign(saying(phrase, button(className, onClick)), { id: phrase.replace(' ', '-') });
}

/** @param {Partial<Source>} source */
export function isChosen({ device, device_file: file }) {
  const chosen = chosenSource();
  return file === chosen.device_file && (file !== undefined || device === chosen.device);
}

/**
 * Chooses a device that the server names. A file is kept among the user's own.
 * @param {Partial<Source>} source
 */
export function adopt(source) {
  const { device, device_file: file } = source;
  if (device && !isChosen(source)) change({ device: file ? importDevice(device, file) : device });
}

let followed = recall().get('followed');

/** Chooses the state's device, but only once, so that the user can then choose another. */
export function followScreen() {
  if (followed === state.screen.id) return;
  followed = state.screen.id;
  remember('followed', followed);
  adopt(state.screen);
}
