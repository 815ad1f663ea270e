// The server's JSON API. Every rule of every device lives behind it.
import { language } from './words.js';

/** @import {Draft} from './describe/draft.js' */

/**
 * @typedef {object} Source A built-in name, or a file's name and content.
 * @property {string} device
 * @property {string} [device_file]
 *
 * @typedef {object} Step
 * @property {string} button
 * @property {number} count
 *
 * @typedef {object} Plan
 * @property {string} device
 * @property {string} text
 * @property {number} [slots]
 * @property {string} [layer]
 * @property {number} presses
 * @property {number} cost
 * @property {boolean} proved
 * @property {Step[]} steps
 *
 * @typedef {'moved' | 'moved-caret' | 'typed' | 'replaced' | 'ignored' | 'turned' | 'deleted' | 'cleared'
 *   | 'submitted'} Effect
 *
 * @typedef {object} Frame The screen after a press, and what that press did.
 * @property {string[]} held
 * @property {number} cursor A slot, or an index into the device's cells.
 * @property {string} [up] What turning would make of a wheel's slot.
 * @property {string} [down]
 * @property {'lower' | 'upper'} [case] A wheel's case mode.
 * @property {number} [cut_off] How many slots at the end a blank hides.
 * @property {number} [after_caret] How many of the characters held stand after the caret.
 * @property {number} [composing] How many of those before the caret the next key may still change.
 * @property {boolean} [swapped] OK presses each cell's long key.
 * @property {boolean} [submitted]
 * @property {string} [button]
 * @property {Effect} [effect]
 * @property {string} [key]
 * @property {string} [typed]
 * @property {boolean} [jumped]
 *
 * @typedef {object} Replay
 * @property {string} text
 * @property {Frame[]} frames One before the first press, and one after each.
 * @property {string} [next_layer] What a keyboard that remembers its layer will next open on.
 * @property {string[]} [unknown] The buttons whose effect on the last frame is not known.
 *
 * @typedef {object} Summary
 * @property {string} name
 * @property {'wheel' | 'keyboard'} kind
 * @property {string} description
 * @property {string} [translated_description]
 * @property {string} standing
 *
 * @typedef {object} Cell
 * @property {number} layer
 * @property {number} row
 * @property {number} column
 * @property {number} key The same for all the cells of a wide key.
 * @property {string} label As the file has it.
 * @property {string} caption
 * @property {boolean} [token] The caption names a job, and is not what the key types.
 * @property {string} [long] The caption for a long press.
 * @property {boolean} [long_token]
 *
 * @typedef {object} Details
 * @property {string} file
 * @property {string[]} buttons
 * @property {number} [slots]
 * @property {boolean} [text_sets_slots] The wheel has as many slots as its text has characters.
 * @property {string[]} [layers]
 * @property {boolean} [remembers_layer] It opens on the layer that it was left on.
 * @property {Cell[]} [cells]
 * @property {string[]} [warnings]
 * @property {string[]} [translated_warnings]
 *
 * @typedef {Summary & Details} Device
 *
 * @typedef {object} Route Legs and hops are positive to the right.
 * @property {string} way
 * @property {boolean} applies
 * @property {boolean} [forbidden] By the rule.
 * @property {boolean} best
 * @property {number} moves
 * @property {number[]} legs Straight runs of moves.
 * @property {number[]} hops The moves from each letter to the next one that it sets.
 * @property {number} skipped Slots that it never visits.
 * @property {number} retraced Moves onto a slot that it has visited before.
 *
 * @typedef {object} Turn
 * @property {string} letter
 * @property {number} up
 * @property {number} down
 * @property {number} shorter Positive for up.
 *
 * @typedef {object} Explanation
 * @property {string} name
 * @property {number} presses
 * @property {number} turning
 * @property {Turn[]} letters
 * @property {Route[]} routes
 * @property {Route} [nearest] Only where it is worse.
 * @property {{device: string, presses: number}} [other_rule] Only where its answer differs.
 *
 * @typedef {object} Review
 * @property {Frame} frame
 * @property {string} text On the screen.
 * @property {number} cost
 * @property {number} par
 * @property {boolean} proved
 * @property {boolean} on_track
 * @property {boolean} finished
 * @property {number} [lost_at]
 * @property {string} [better]
 * @property {Step[]} [to_finish]
 * @property {boolean} [stuck] No way is known to finish the text.
 * @property {string[]} [unknown] The buttons whose effect is not known here.
 *
 * @typedef {object} Form A device file as Describe edits it.
 * @property {string} file
 * @property {Draft} [draft]
 * @property {boolean} whole The draft has all that the file says of keys and moves.
 * @property {Note[]} [notes]
 *
 * @typedef {object} Note
 * @property {string} says
 * @property {string} [translated_says]
 * @property {string} [offer] The likely remedy.
 * @property {string} [translated_offer]
 * @property {Draft} [mended] The draft after that.
 *
 * @typedef {object} Export
 * @property {string} script
 * @property {number} presses
 * @property {string[]} [lacking] The device's buttons that the format cannot press.
 *
 * @typedef {object} Catalogue
 * @property {Summary[]} devices
 * @property {string[]} exports
 * @property {string[]} integrations
 *
 * @typedef {object} Problem
 * @property {string} error
 * @property {string} code
 * @property {string} [translated]
 * @property {string} [loose_text] A spelling of the text that the device has.
 * @property {string} [field]
 * @property {string} [reason] The error without the name of the field.
 * @property {string} [translated_reason]
 * @property {number} [line]
 * @property {number} [column]
 *
 * @typedef {{export?: string, entity?: string, integration?: string, broadlink_device?: string}} Format
 * @typedef {Source & Partial<Plan> & Format & {start?: string, before?: Review}} Request
 */

/** The server's answer to a request that it cannot meet. Its message is in the page's language. */
export class Refusal extends Error {
  /** @param {Problem} problem */
  constructor(problem) {
    super(problem.translated ?? problem.error);
    this.problem = problem;
  }
}

/** These go with every request. */
export const headers = new Headers({ 'Content-Type': 'application/json' });

/** @typedef {<T>(route: string, body?: object, signal?: AbortSignal) => Promise<T>} Asker */

/** @type {Asker} */
export let ask = askServer;

/** @type {(asker: Asker) => void} The site has no server, and answers in another way. */
export function askInstead(asker) {
  ask = asker;
}

/**
 * Posts a body to a route, or with none gets it.
 * @template T
 * @param {string} route
 * @param {object} [body]
 * @param {AbortSignal} [signal]
 * @returns {Promise<T>}
 */
async function askServer(route, body, signal) {
  headers.set('Accept-Language', language);
  const method = body ? 'POST' : 'GET';
  const response = await fetch(`api/${route}`, { method, headers, body: JSON.stringify(body), signal });
  const answer = await response.json();
  signal?.throwIfAborted();
  if (!response.ok) throw new Refusal(answer);
  return answer;
}

/** @type {(signal: AbortSignal) => Promise<Catalogue>} */
export const catalogue = (signal) => ask('devices', undefined, signal);

/** @type {(source: Source, signal?: AbortSignal) => Promise<Device>} */
export const device = (source, signal) => ask('device', source, signal);

/** @type {(request: Partial<Source> & {draft?: Draft}, signal?: AbortSignal) => Promise<Form>} */
export const form = (request, signal) => ask('form', request, signal);

/** @type {(request: Request, signal: AbortSignal) => Promise<Plan>} */
export const plan = (request, signal) => ask('plan', request, signal);

/** @type {(request: Request, signal: AbortSignal) => Promise<Export>} */
export const script = (request, signal) => ask('export', request, signal);

/** @type {(request: Request, signal: AbortSignal) => Promise<Explanation>} */
export const explain = (request, signal) => ask('explain', request, signal);

/** @type {(request: Request, signal: AbortSignal) => Promise<Replay>} */
export const replay = (request, signal) => ask('replay', request, signal);

/** @type {(request: Request, signal: AbortSignal) => Promise<Review>} */
export const play = (request, signal) => ask('play', request, signal);

/**
 * Counts each button that is pressed several times running.
 * @param {string[]} buttons
 */
export function stepsOf(buttons) {
  /** @type {Step[]} */
  const steps = [];
  for (const button of buttons) {
    const last = steps.at(-1);
    if (last?.button === button) last.count++;
    else steps.push({ button, count: 1 });
  }
  return steps;
}

/**
 * Returns the screen after some presses towards no text in particular.
 * @param {Request} source
 * @param {Device} device
 * @param {string[]} presses
 * @param {AbortSignal} signal
 */
export async function walk(source, device, presses, signal) {
  const slots = device.text_sets_slots ? 5 : undefined;
  const { frames, unknown } = await replay({ ...source, slots, steps: stepsOf(presses) }, signal);
  return { frame: frames[frames.length - 1], unknown };
}
