// Send: a text goes to the real screen, and the drawn one follows it.
import * as api from '../api.js';
import { button, element, update } from '../dom.js';
import { enablePad } from '../pad.js';
import { drawFrame, drawProblem, wordsFor } from '../screen.js';
import { addTab } from '../stage.js';
import { say, saying } from '../words.js';
import { offerSteering } from './steer.js';

/** @import {Scene} from '../stage.js' */

/**
 * @typedef {object} Sending How the latest send is going.
 * @property {'idle' | 'sending' | 'sent' | 'stopped'} state
 * @property {number} sent
 * @property {number} left
 * @property {number} seconds
 * @property {api.Frame} [frame]
 * @property {number} [resume] None if it cannot be resumed.
 * @property {boolean} [in_doubt]
 * @property {string} [message]
 * @property {string} [error]
 * @property {string} [code]
 * @property {string} [translated]
 *
 * @typedef {api.Source & {text: string, secret: boolean, layer: string}} Job
 */

/** How often to ask how a send is going, in milliseconds. */
const POLL_TIME = 120;
/** @type {Sending} */
const IDLE = { state: 'idle', sent: 0, left: 0, seconds: 0 };

// The text has a field of its own, so that it reaches no other tab and no link.
const field = Object.assign(element('input', ''), {
  id: 'send-text', autocomplete: 'off', autocapitalize: 'off', spellcheck: false, enterKeyHint: 'send',
});
field.setAttribute('autocorrect', 'off');
const masked = Object.assign(element('input', ''), { id: 'send-masked', type: 'checkbox' });
const maskedField = element('label', 'tick', masked, saying('masked', element('span', '')));
const layer = Object.assign(element('select', ''), { id: 'send-layer' });
const layerField = element('label', 'field', saying('sendLayer', element('span', '')), layer);
const status = Object.assign(element('p', 'lead'), { id: 'send-status', role: 'status' });
const bar = Object.assign(element('progress', ''), { hidden: true });

const buttons = {
  send: action('send', 'primary', () => start(0)),
  stop: action('stopSending', '', () => api.ask('stop', {}).catch(drawProblem)),
  resume: action('resumeSending', 'primary', () => start(latest?.resume ?? 0)),
  skip: action('itArrived', '', () => start((latest?.resume ?? 0) + 1)),
};

/** @type {Scene | undefined} */
let scene;
/** @type {Sending | undefined} */
let latest;
/** @type {Job | undefined} What this page last sent, unless it has been reloaded since. */
let sentJob;
/** Whether this page's request to send is still open. */
let waiting = false;
let following = false;

const panel = element('aside', '',
  element('label', 'field', saying('textToSend', element('span', '')), field),
  element('div', 'row', ...Object.values(buttons), maskedField),
  layerField, bar, status);
panel.id = 'send';
addTab({ name: 'send', panel, parts: ['pad'], show });
layerField.hidden = true;
draw(IDLE); // a wrong token gets no further

masked.addEventListener('change', () => { field.type = masked.checked ? 'password' : 'text'; });
field.addEventListener('keydown', (event) => {
  // After a stop, sending from the start would add to what is on the screen, so that takes a tap.
  const plainSend = !buttons.send.hidden && buttons.resume.hidden;
  if (event.key === 'Enter' && !event.isComposing && plainSend) start(0);
});
panel.addEventListener('input', () => latest && draw(latest));

/**
 * @param {string} phrase
 * @param {string} className
 * @param {() => void} onClick
 */
function action(phrase, className, onClick) {
  return Object.assign(saying(phrase, button(className, onClick)), { id: `send-${phrase}` });
}

/** @param {Scene} next */
async function show(next) {
  const { source, device, signal } = next;
  scene = next;
  drawFrame(device, await api.walk(source, device, [], signal));
  const { watched } = await offerSteering(signal, () => draw(IDLE));
  layerField.hidden = watched || !device.remembers_layer;
  const layers = (device.layers ?? []).map((name) => new Option(name));
  layer.replaceChildren(new Option(say('asItWasLeft'), ''), ...layers);
  if (latest) draw(latest);
  follow();
}

/** @returns {Job | undefined} */
function job() {
  return scene && { ...scene.source, text: field.value, secret: masked.checked, layer: layer.value };
}

/** @param {number} resume */
async function start(resume) {
  if (waiting) return;
  const before = sentJob;
  sentJob = job();
  waiting = true;
  follow();
  /** @type {unknown} */
  let refusal;
  try {
    await api.ask('send', { ...sentJob, resume });
  } catch (error) {
    // If the send began, or only our connection broke, following it tells the rest.
    if (error instanceof api.Refusal && !('state' in error.problem)) refusal = error;
  }
  if (refusal) sentJob = before;
  waiting = false;
  await follow();
  if (refusal) report(wordsFor(refusal), 'bad');
}

/** @type {Promise<void>} */
let followed = Promise.resolve();

/** Draws the send until it ends. */
function follow() {
  if (!following) {
    following = true;
    followed = poll().catch(drawProblem).finally(() => { following = false; });
  }
  return followed;
}

async function poll() {
  while (scene && !scene.signal.aborted) {
    const ended = !waiting; // an answer asked for before then may be out of date
    try {
      /** @type {Sending} */
      const sending = await api.ask('sending');
      draw(sending);
      if (ended && !waiting && sending.state !== 'sending') return;
    } catch (error) {
      if (error instanceof api.Refusal) throw error;
      report(say('catchingUp'), '');
    }
    await new Promise((resolve) => { setTimeout(resolve, POLL_TIME); });
  }
}

/** @param {Sending} sending */
function draw(sending) {
  latest = sending;
  const busy = sending.state === 'sending' || waiting;
  // After a reload only the server can tell. It refuses to resume another text.
  const mayBeSame = !sentJob || JSON.stringify(job()) === JSON.stringify(sentJob);
  const canResume = sending.resume !== undefined && mayBeSame && !busy;
  buttons.send.hidden = busy;
  buttons.stop.hidden = !busy;
  buttons.resume.hidden = !canResume;
  buttons.skip.hidden = !canResume || !sending.in_doubt;
  saying(canResume ? 'sendAfresh' : 'send', buttons.send).className = canResume ? '' : 'primary';
  Object.assign(bar, { hidden: !busy, max: Math.max(sending.sent + sending.left, 1), value: sending.sent });
  if (!scene || scene.signal.aborted) return;
  enablePad(!busy);

  const { frame } = sending;
  const fitsDevice = frame && frame.cursor < (scene.device.cells ?? frame.held).length;
  if (fitsDevice) drawFrame(scene.device, frame);
  report(...inWords(sending));
}

/**
 * @param {Sending} sending
 * @returns {[text: string, className: string]}
 */
function inWords(sending) {
  const { state, sent, left, seconds, message = '', error = '', code, translated } = sending;
  const total = sent + left;
  switch (state) {
    case 'sending':
      return [total ? say('sendProgress', { sent, total, seconds }) : say('connecting'), ''];
    case 'sent':
      return [translated ?? message, 'good'];
    case 'stopped': {
      const why = code === 'interrupted' ? '' : `${translated ?? error}\n`;
      return [why + howToGoOn(sending), why ? 'bad' : ''];
    }
    default:
      return [say('howToSend'), 'note'];
  }
}

/** @param {Sending} stopped */
function howToGoOn({ sent, resume, in_doubt: inDoubt }) {
  const advice = [say('stoppedAt', { sent })];
  if (resume !== undefined) {
    advice.push(say(inDoubt ? 'resumeInDoubt' : 'resumeIfUntouched'));
    if (!field.value) advice.push(say('textAgain'));
  }
  return [...advice, say('beforeStartingAgain')].join(' ');
}

/**
 * @param {string} text
 * @param {string} className
 */
function report(text, className) {
  status.className = className;
  update(status, text);
}
