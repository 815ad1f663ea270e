// The server's state, which is all that Send and Learn draw, and the actions that change it.
import { Refusal, ask } from '../api.js';
import { say } from '../words.js';

/** @import {Frame, Source} from '../api.js' */

/**
 * @typedef {object} State Its sentences are in the page's language.
 * @property {string} run
 * @property {number} revision
 * @property {Partial<Source> & {id: string}} screen The device that the TV is taken to show.
 * @property {boolean} watched Something can see the TV.
 * @property {boolean} takes_text The TV can be sent a text with no arrows.
 * @property {string[]} pad
 * @property {'send' | 'lesson' | 'pad'} [busy] What buttons are being pressed for.
 * @property {boolean} must_clear The TV's field may hold part of a text.
 * @property {boolean} password A password was stopped.
 * @property {Send} [send]
 * @property {Lesson} [lesson]
 *
 * @typedef {object} Send
 * @property {string} id
 * @property {'sending' | 'sent' | 'stopped'} state
 * @property {boolean} direct It goes as text, with no arrows.
 * @property {number} sent
 * @property {number} left
 * @property {number} seconds
 * @property {Frame | {held: string[]}} [frame] A password's has only dots.
 * @property {string} [says] How far it is confirmed, or why it failed.
 * @property {boolean} pressed Some presses may have arrived before it stopped.
 * @property {boolean} can_resume
 * @property {boolean} in_doubt One more press may have arrived.
 *
 * @typedef {Source & {id: string, trouble?: string, step?: Step, result?: Result}} Lesson
 * @typedef {Source & {complete: boolean, notes?: string[]}} Result
 *
 * @typedef {object} Step
 * @property {'open' | 'look' | 'return' | 'steer' | 'consent'} kind
 * @property {string} advice
 * @property {string} asks
 * @property {number} [layer] None while it is in doubt.
 * @property {string} asks_layer
 * @property {{layer: number, says: string}[]} layers The answers to that.
 * @property {number} answered
 * @property {number} settled
 * @property {number} moves
 *
 * @typedef {Source & {kind: 'send', id: string, text: string, secret: boolean, layer: string, cleared: boolean,
 *     direct: boolean}
 *   | {kind: 'resume', id: string, text: string, secret: boolean, arrived: boolean}
 *   | Source & {kind: 'learn', id: string}
 *   | {kind: 'press', button: string}
 *   | {kind: 'tap', cell: number}
 *   | {kind: 'stop' | 'look' | 'gone' | 'agree' | 'decline' | 'undo' | 'keep' | 'cancel'}} Action
 */

/** How often to ask for the state, and how long to wait for it, in milliseconds. */
const POLL = { busy: 120, idle: 1000, patience: 5000 };

/** @type {State} */
export let state = {
  run: '', revision: 0, screen: { id: '' }, watched: false, takes_text: false, pad: [],
  must_clear: false, password: false,
};
/** @type {State | undefined} The last that was seen of a joyspell that has ended, until the new one sends. */
export let earlierRun;
/** Why the state cannot be fetched, or ''. */
export let lostContact = '';
/** Why the last action was refused, until the state changes. */
export let refusal = '';
/** A spelling of the refused text that the TV has. It stands as long as the refusal does. */
export let looseText = '';

/** @type {(() => void)[]} */
const listeners = [];
let announced = '';
let openActions = 0;
let timer = 0;

/** @param {() => void} listener */
export function onChange(listener) {
  listeners.push(listener);
}

/** Draws only if something has changed, since a key that is replaced under a finger loses the tap. */
function changed() {
  const now = JSON.stringify([state, lostContact, refusal]);
  if (now === announced) return;
  announced = now;
  for (const listener of listeners) listener();
}

/** @param {State & {refused?: string, loose_text?: string}} answer */
function take({ refused, loose_text: loose = '', ...next }) {
  const sameRun = next.run === state.run;
  if (!sameRun) earlierRun = state;
  if (!sameRun || next.revision > state.revision) refusal = '';
  if (!sameRun || next.revision >= state.revision) state = next; // answers may overtake each other
  if (state.send?.pressed || state.send?.state === 'sent') earlierRun = undefined;
  refusal = refused ?? refusal;
  if (refused) looseText = loose;
  lostContact = '';
  changed();
}

/** @param {unknown} error */
export function loseContact(error) {
  lostContact = error instanceof Refusal ? error.message : say('noContact');
  changed();
}

export function forgetRefusal() {
  refusal = '';
  changed();
}

export async function fetchState() {
  take(await ask('state', undefined, AbortSignal.timeout(POLL.patience)));
}

/** Fetches the state now, and from then on. */
export async function poll() {
  await fetchState().catch(loseContact);
  pollLater();
}

function pollLater() {
  clearTimeout(timer);
  const isMoving = (state.busy || openActions > 0) && !lostContact;
  timer = setTimeout(poll, isMoving ? POLL.busy : POLL.idle);
}

/**
 * Asks for an action on the state that is drawn. The server ignores it if that state is stale.
 * @param {Action} action
 */
export async function act(action) {
  forgetRefusal();
  openActions++;
  pollLater();
  await ask('act', { ...action, run: state.run, revision: state.revision }).then(take, loseContact);
  openActions--;
}

/** Makes up the identity of a send or a lesson. A page that is not encrypted has no crypto.randomUUID. */
export const newID = () => crypto.getRandomValues(new Uint32Array(2)).join('-');
