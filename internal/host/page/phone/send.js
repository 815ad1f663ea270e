// Send: a text goes to the real screen, and the drawn one follows it.
import * as api from '../api.js';
import { button, element, update } from '../dom.js';
import { picker } from '../picker.js';
import { drawFrame, drawPicture } from '../screen.js';
import { chosenSource } from '../stage.js';
import { say, saying } from '../words.js';
import { act, earlierRun, forgetRefusal, looseText, lostContact, newID, refusal, state } from './state.js';
import { addRemoteTab, adopt, control, followScreen, isChosen } from './tab.js';

/** @import {Scene} from '../stage.js' */
/** @import {Action, Send} from './state.js' */

// The text has a field of its own, so that it reaches no other tab and no link.
const field = Object.assign(element('input', ''), {
  id: 'send-text', autocomplete: 'off', autocapitalize: 'off', spellcheck: false, enterKeyHint: 'send',
});
field.setAttribute('autocorrect', 'off');
const masked = Object.assign(element('input', ''), { id: 'send-masked', type: 'checkbox' });
const layer = Object.assign(element('select', ''), { id: 'send-layer' });
const layerField = element('label', 'field', saying('sendLayer', element('span', '')), layer);
const status = Object.assign(element('p', 'lead'), { id: 'send-status', role: 'status' });
const warnings = Object.assign(element('ul', 'notice'), { id: 'send-warnings' });
const bar = element('progress', '');

const buttons = {
  start: control('send start', 'primary', () => begin(state.takes_text)),
  arrows: control('send arrows', '', () => begin(false)),
  loosen: Object.assign(button('primary', loosen), { id: 'send-loosen' }),
  stop: control('send stop', '', () => act({ kind: 'stop' })),
  resume: control('send resume', 'primary', () => resume(false)),
  skip: control('send skip', '', () => resume(true)),
  notYet: control('send notYet', '', () => setAsking(false)),
  cleared: control('send cleared', 'primary', () => start(true)),
  cancel: control('send cancelLesson', '', () => act({ kind: 'cancel' })),
};

/** @type {api.Frame} The scene's device, freshly opened. */
let opening;
/** Whether the user is being asked if the TV's field is clear. */
let asking = false;
/** Whether the send that the user last asked for goes as text. */
let direct = false;
/** @type {{id: string, isOpen: boolean} | undefined} A send that this page asked for, until the state has it. */
let request;
let hadPassword = false;

// Stop is not where Send is, since a send may end just before the tap.
const { start: startButton, ...others } = buttons;
const redraw = addRemoteTab('send', [
  element('label', 'field', saying('textToSend', element('span', '')), field),
  element('div', 'row', startButton, element('label', 'tick', masked, saying('masked', element('span', '')))),
  layerField, status, bar, element('div', 'answers', ...Object.values(others)), warnings,
], load, draw);
layerField.hidden = true;

masked.addEventListener('change', forgetFailure);
field.addEventListener('keydown', (event) => {
  if (event.key === 'Enter' && !event.isComposing && !event.repeat) startButton.click();
});
field.addEventListener('input', forgetFailure);
picker.addEventListener('change', forgetFailure);

/** Takes away what was said of a send that did not start, now that its text or device is another. */
function forgetFailure() {
  if (!request?.isOpen) request = undefined;
  forgetRefusal();
  redraw();
}

/** @param {Scene} scene */
async function load({ source, device, signal }) {
  opening = (await api.walk(source, device, [], signal)).frame;
  signal.addEventListener('abort', () => { picker.disabled = false; });
  layerField.hidden = state.watched || !device.remembers_layer;
  layer.replaceChildren(new Option(say('asItWasLeft'), ''), ...(device.layers ?? []).map((name) => new Option(name)));
  warnings.replaceChildren(...(device.translated_warnings ?? []).map((text) => element('li', '', `⚠ ${text}`)));
}

function mustClear() {
  return state.must_clear || Boolean(earlierRun?.must_clear) || earlierRun?.busy === 'send';
}

/** @param {boolean} now */
function setAsking(now) {
  asking = now;
  field.blur(); // the phone's keyboard would cover the question
  redraw();
}

/** @param {boolean} asText */
function begin(asText) {
  direct = asText;
  if (mustClear()) setAsking(true);
  else start(false);
}

/** Sends the spelling on offer, in the same way as the text that was refused. */
function loosen() {
  field.value = looseText;
  begin(direct);
}

/** @param {boolean} cleared */
function start(cleared) {
  const text = { text: field.value, secret: masked.checked };
  requestSend({ kind: 'send', id: newID(), ...chosenSource(), ...text, layer: layer.value, cleared, direct });
}

/** @param {boolean} arrived */
function resume(arrived) {
  requestSend({ kind: 'resume', id: newID(), text: field.value, secret: masked.checked, arrived });
}

/** @param {Action & {id: string}} action */
async function requestSend(action) {
  const made = { id: action.id, isOpen: true };
  request = made;
  setAsking(false);
  await act(action);
  made.isOpen = false;
  redraw();
}

/** @param {Scene} [scene] */
function draw(scene) {
  const { send, lesson, password } = state;
  const sending = state.busy === 'send';
  if (send?.id === request?.id || (state.busy && !request?.isOpen)) request = undefined;
  asking &&= mustClear() && !sending && !lesson?.step;
  if (password && !hadPassword) masked.checked = true;
  hadPassword = password;
  field.type = masked.checked ? 'password' : 'text';

  const mayRequest = !sending && !asking && !lesson?.step && (!request?.isOpen || lostContact !== '');
  const canResume = mayRequest && Boolean(send?.can_resume) && isChosen(state.screen);
  const canLoosen = mayRequest && refusal !== '' && looseText !== '';
  const label = canResume ? 'sendAfresh' : 'send start';
  saying(state.takes_text ? 'sendAsText' : label, startButton);
  startButton.className = mayRequest && !canResume && !canLoosen ? 'primary' : '';
  startButton.disabled = !mayRequest;
  buttons.arrows.hidden = !mayRequest || !state.takes_text;
  buttons.loosen.hidden = !canLoosen;
  update(buttons.loosen, say('useLoose', { text: looseText }));
  buttons.stop.hidden = !sending;
  buttons.resume.hidden = !canResume;
  buttons.skip.hidden = !canResume || !send?.in_doubt;
  buttons.notYet.hidden = !asking;
  buttons.cleared.hidden = !asking;
  buttons.cancel.hidden = !lesson?.step;
  const { sent = 0, left = 1 } = send?.state === 'sending' ? send : {};
  Object.assign(bar, { hidden: !sending, max: sent + left, value: sent });

  const [text, className] = inWords(canResume);
  status.className = className;
  update(status, text);
  if (scene) drawCabinet(scene);
}

/** @param {Scene} scene */
function drawCabinet({ device, signal }) {
  const { send, screen } = state;
  followScreen();
  const withArrows = send && !send.direct;
  if (withArrows && send.state === 'sending') adopt(screen);
  if (signal.aborted) return; // another device was chosen
  picker.disabled = state.busy === 'send';

  const isPartlySent = send?.state === 'sending' || send?.pressed;
  if (!withArrows || !isPartlySent || asking || !isChosen(screen)) drawFrame(device, opening);
  else if (send.frame && 'cursor' in send.frame) drawFrame(device, send.frame);
  else drawPicture(element('p', 'typed', send.frame?.held.join('') ?? ''));
}

/**
 * @param {boolean} canResume
 * @returns {[text: string, className: string]}
 */
function inWords(canResume) {
  const { send, lesson, busy } = state;
  if (asking) return [say('isItClear'), 'lead'];
  if (busy === 'send' && lostContact) return [say('mayBeCutShort'), 'bad'];
  if (request && lostContact) return [say('seemsNotSent'), 'bad'];
  if (request) return request.isOpen ? [say('connecting'), ''] : [say('notSent'), 'bad'];
  if (send?.state === 'sending') return [progressOf(send), ''];
  if (busy === 'send') return [say('connecting'), ''];
  if (lesson?.step) return [say('lessonIsOpen'), ''];
  if (send?.state === 'sent' && send.direct) return [`${send.says}\n${say('ifNothingAppeared')}`, ''];
  if (send?.state === 'sent') return [send.says ?? '', 'good'];
  if (send) return [[send.says, howToGoOn(send, canResume)].filter(Boolean).join('\n'), send.says ? 'bad' : ''];
  if (earlierRun?.busy === 'send') return [say('cutShort'), 'bad'];
  return [say(state.takes_text ? 'howToSendText' : 'howToSend'), 'note'];
}

/** @param {Send} send */
function progressOf({ sent, left, seconds, direct: asText }) {
  if (asText) return say('sendingText');
  return left > 0 || sent > 0 ? say('sendProgress', { sent, total: sent + left, seconds }) : say('connecting');
}

/**
 * @param {Send} stopped
 * @param {boolean} canResume
 */
function howToGoOn({ sent, pressed, in_doubt: inDoubt, direct: asText }, canResume) {
  if (!pressed) return say('notSent');
  if (asText) return say('partlySent');
  const advice = [say('stoppedAt', { sent })];
  if (canResume) advice.push(say(inDoubt ? 'resumeInDoubt' : 'resumeIfUntouched'));
  if (canResume && !field.value) advice.push(say('textAgain'));
  return advice.join(' ');
}
