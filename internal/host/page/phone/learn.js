// Learn: the server presses buttons on the real screen, and a tap says which key is highlighted.
import * as api from '../api.js';
import { button, element, find, update } from '../dom.js';
import { ownDevices } from '../library.js';
import { drawFrame, drawPicture, offerKeyTaps, screen } from '../screen.js';
import { chosenSource, refresh } from '../stage.js';
import { openTab } from '../tabs.js';
import { say, saying } from '../words.js';
import { act, loseContact, newID, state } from './state.js';
import { addRemoteTab, adopt, control, followScreen, isChosen, isWorking } from './tab.js';

/** @import {Scene} from '../stage.js' */
/** @import {Lesson, Step} from './state.js' */

const asks = Object.assign(element('p', 'lead'), { id: 'learn-asks', role: 'status' });
const advice = Object.assign(element('p', 'note'), { id: 'learn-advice' });
const failure = Object.assign(element('p', 'trouble'), { id: 'learn-trouble', role: 'alert' });
const bar = element('progress', '');
const layers = Object.assign(element('div', 'answers'), { id: 'learn-layers' });
const notes = Object.assign(element('ul', 'note'), { id: 'learn-notes' });
const answers = {
  send: control('learn send', 'primary', sendWithResult),
  start: control('learn start', 'primary', () => startLesson().catch(loseContact)),
  describe: control('learn describe', '', () => openTab('describe')),
  look: control('learn look', 'primary', () => act({ kind: 'look' })),
  agree: control('learn agree', 'primary', () => act({ kind: 'agree' })),
  decline: control('learn decline', '', () => act({ kind: 'decline' })),
};
const tools = {
  gone: control('learn gone', '', () => act({ kind: 'gone' })),
  otherKeys: control('learn otherKeys', '', () => chooseLayer(undefined)),
  undo: control('learn undo', '', () => act({ kind: 'undo' })),
  keep: control('learn keep', '', () => act({ kind: 'keep' })),
  cancel: control('learn cancel', '', cancel),
};

/** @type {{id?: string, device: api.Device}} What is drawn: a lesson's draft, or else the device chosen. */
let drawn;
/** @type {{revision: number, layer?: number} | undefined} What the user says that the TV shows, for one question. */
let layerChoice;
/** @type {string | undefined} A finished lesson that the user has left for another screen. */
let leftBehind;

const redraw = addRemoteTab('learn', [
  failure, asks, advice, layers, element('div', 'answers', ...Object.values(answers)),
  element('div', 'answers small', ...Object.values(tools)), bar, notes,
], load, draw);

find('describe', HTMLElement).append(control('learn it', 'primary', () => {
  leftBehind = state.lesson?.result && state.lesson.id;
  openTab('learn');
  scrollTo(0, 0);
}));
find('shift-field', HTMLElement).parentElement?.before(saying('learnFindsThese', element('p', 'note')));

/** @param {Scene} scene */
async function load({ device, signal }) {
  const { lesson } = state;
  const draft = lesson?.step && await api.device({ device: lesson.device, device_file: lesson.device_file }, signal);
  drawn = draft ? { id: lesson.id, device: draft } : { device };
  offerKeyTaps((cell) => takesAKey(state.lesson?.step) && !isWorking() && act({ kind: 'tap', cell }), signal);
}

/** Learns the chosen device. What Describe's form says of the cursor is only a guess, and is left out. */
async function startLesson() {
  const source = chosenSource();
  const form = ownDevices().get(source.device)?.form;
  if (form) {
    const layers = form.layers.map((layer) => ({ ...layer, start: undefined, arrival: undefined }));
    const draft = { layers, horizontal: 'stop', vertical: 'stop', offset: false };
    source.device_file = (await api.form({ ...source, draft })).file;
  }
  await act({ kind: 'learn', id: newID(), ...source });
}

function sendWithResult() {
  followScreen(); // or Send would do so, and undo the choice
  adopt(state.lesson?.result ?? {});
  openTab('send');
}

function cancel() {
  if (!state.lesson?.step?.answered || confirm(say('confirmCancel'))) act({ kind: 'cancel' });
}

/** @param {number | undefined} layer With none, the user is asked for it. */
function chooseLayer(layer) {
  layerChoice = { revision: state.revision, layer };
  redraw();
}

/** @type {(step?: Step) => boolean} */
const takesAKey = (step) => Boolean(step) && step?.kind !== 'consent';

/** @param {Scene} [scene] */
function draw(scene) {
  const lesson = state.lesson?.id === leftBehind ? undefined : state.lesson;
  const step = lesson?.step;
  const layer = layerChoice?.revision === state.revision ? layerChoice.layer : step?.layer;
  for (const each of [...Object.values(answers), ...Object.values(tools)]) each.hidden = true;
  layers.replaceChildren();
  bar.hidden = !step;
  update(failure, lesson?.trouble ?? '');
  notes.replaceChildren(...(lesson?.result?.notes ?? []).map((note) => element('li', '', note)));
  if (step) drawStep(lesson, step, layer);
  else drawEnd(lesson);
  if (!scene) return;

  if (lesson?.id === state.screen.id) followScreen();
  if (scene.signal.aborted) return; // the learnt device was chosen
  if (drawn.id === (step && lesson.id)) drawCabinet(step, step ? layer : 0);
  else refresh(); // a lesson has begun or ended
}

/**
 * @param {Lesson} lesson
 * @param {Step} step
 * @param {number} [layer]
 */
function drawStep({ device }, step, layer) {
  const { kind, answered } = step;
  const pressing = isWorking();
  const asksLayer = takesAKey(step) && layer === undefined && !pressing;
  const asksKey = takesAKey(step) && !asksLayer;
  const question = asksLayer ? step.asks_layer : [step.advice, step.asks].join(' ').trim();
  asks.className = 'lead';
  update(asks, pressing ? say('pressing') : question);
  update(advice, say(asksKey ? 'tapIt' : 'questionOf', { device, question: answered + 1 }));
  Object.assign(bar, { max: Math.max(step.moves, 1), value: step.settled });
  if (asksLayer) layers.append(...step.layers.map((each) => button('', () => chooseLayer(each.layer), each.says)));

  answers.look.hidden = !state.watched || !asksKey || pressing;
  answers.agree.hidden = kind !== 'consent' || pressing;
  answers.decline.hidden = answers.agree.hidden;
  tools.gone.hidden = !takesAKey(step) || kind === 'open';
  tools.otherKeys.hidden = !asksKey || step.layers.length < 2;
  tools.undo.hidden = answered === 0;
  tools.keep.hidden = answered === 0;
  tools.cancel.hidden = false;
  for (const tool of [tools.gone, tools.otherKeys, tools.undo]) tool.disabled = pressing;
}

/**
 * Draws how the last lesson ended, if there was one, and offers the next.
 * @param {Lesson} [lesson]
 */
function drawEnd(lesson) {
  const result = lesson?.result;
  const learnt = result && !lesson.trouble;
  const outcome = learnt ? say(result.complete ? 'learnt' : 'partlyLearnt', { device: result.device }) : '';
  asks.className = learnt && result.complete ? 'lead good' : 'lead';
  update(asks, result ? outcome || say('notLearnt') : say('whyLearn'));
  update(advice, result ? '' : say('beforeLearning'));

  answers.send.hidden = !result?.device_file;
  saying(learnt ? 'learn send' : 'sendAnyway', answers.send).className = learnt ? 'primary' : '';
  answers.start.hidden = false;
  saying(result && isChosen(result) ? 'learnMore' : 'learn start', answers.start).className = learnt ? '' : 'primary';
  answers.describe.hidden = Boolean(learnt);
}

/**
 * Draws a layer with no cursor, since where that is, is the question. A layer in doubt is not drawn.
 * @param {Step} [step]
 * @param {number} [layer]
 */
function drawCabinet(step, layer) {
  const first = drawn.device.cells?.findIndex((cell) => cell.layer === layer) ?? -1;
  if (first < 0) drawPicture();
  else drawFrame(drawn.device, { held: [], cursor: first });
  screen.querySelector('.cursor')?.classList.remove('cursor');
  screen.ariaDescription = null;
  screen.classList.toggle('stale', Boolean(step) && (isWorking() || !takesAKey(step)));

  // Between questions, a press of the user's own would spoil the next answer.
  find('pad', HTMLElement).hidden = Boolean(step) && step?.kind !== 'open' && step?.kind !== 'steer';
}
