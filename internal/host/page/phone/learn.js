// Learn: the server presses buttons on the real screen, and a tap says which key is highlighted.
import * as api from '../api.js';
import { addAction } from '../describe/describe.js';
import { fileOf, keysFileOf } from '../describe/toml.js';
import { button, element, find, update } from '../dom.js';
import { importDevice, ownDevices } from '../library.js';
import { drawFrame, drawProblem, offerKeyTaps, screen } from '../screen.js';
import { addTab, choose, openTab } from '../stage.js';
import { say, saying } from '../words.js';
import { offerSteering } from './steer.js';

/** @import {Scene} from '../stage.js' */

/**
 * @typedef {object} Lesson
 * @property {string} [device]
 * @property {string} [device_file]
 * @property {'open' | 'look' | 'return' | 'steer' | 'consent' | 'done'} [kind] None if there is no lesson.
 * @property {number} layer The one that should be showing.
 * @property {string} [advice]
 * @property {string} [asks]
 * @property {number} question
 * @property {number} settled
 * @property {number} moves
 * @property {string} [file] Once it is finished.
 * @property {string[]} [notes]
 */

/** How long to wait before asking a busy server again, in milliseconds. */
const RETRY_TIME = 250;

/** @type {Lesson} */
let lesson = { layer: 0, question: 0, settled: 0, moves: 0 };
/** @type {Scene | undefined} */
let scene;
/** @type {api.Device | undefined} The one being learnt, which need not be the one chosen. */
let draft;
/** The device that the notes are about. */
let learntName = '';
let watched = false;
let pressing = false;
let finishWanted = false;

const asks = Object.assign(element('p', 'lead'), { id: 'learn-asks', role: 'status' });
const advice = element('p', 'note');
const bar = element('progress', '');
const layers = element('div', 'row tools');
const notes = Object.assign(element('ul', ''), { id: 'learn-notes' });
const buttons = {
  start: action('start', 'primary'),
  look: action('look', 'primary'),
  gone: action('gone', ''),
  agree: action('agree', 'primary'),
  decline: action('decline', ''),
  undo: action('undo', ''),
  finish: action('finish', ''),
};
const toSend = Object.assign(saying('sendWithIt', button('primary', () => openTab('send'))), { id: 'learn-send' });

const tools = element('div', 'row tools', toSend, ...Object.values(buttons));
const panel = element('aside', '', asks, advice, layers, tools, bar, notes);
panel.id = 'learn';
addTab({ name: 'learn', panel, parts: ['pad'], show });
addAction('learnIt', () => openTab('learn'));
draw(); // a wrong token gets no further

/**
 * @param {string} name
 * @param {string} className
 */
function action(name, className) {
  return Object.assign(saying(`learn ${name}`, button(className, () => act(name))), { id: `learn-${name}` });
}

/** @param {Scene} next */
async function show(next) {
  scene = next;
  if (next.source.device !== learntName) notes.replaceChildren();
  ({ watched } = await offerSteering(next.signal));
  offerKeyTaps((cell) => takesATap() && act('tap', cell), next.signal);
  await take(await fetchLesson(next.signal));
  if (lesson.kind === 'done') act('finish');
}

/**
 * Waits for any presses that are under way, as they are after a reload between two questions.
 * @param {AbortSignal} signal
 * @returns {Promise<Lesson>}
 */
async function fetchLesson(signal) {
  for (;;) {
    try {
      return await api.ask('learn', { action: 'show' }, signal);
    } catch (error) {
      if (!(error instanceof api.Refusal) || error.problem.code !== 'sending') throw error;
    }
    update(asks, say('pressing'));
    for (const control of tools.children) control.toggleAttribute('hidden', true);
    await new Promise((resolve) => { setTimeout(resolve, RETRY_TIME); });
  }
}

/**
 * Returns a device as it is to be learnt. What Describe's form says of the cursor is a guess, so it is left out.
 * @param {api.Source} source
 */
function asDraft(source) {
  const own = ownDevices().get(source.device);
  if (!own?.draft || fileOf(own.draft) !== own.file) return source;
  return { ...source, device_file: keysFileOf(own.draft) };
}

function takesATap() {
  return ['open', 'look', 'return', 'steer'].includes(lesson.kind ?? '');
}

/**
 * Answers the question. A tap while the buttons are being pressed would answer the one before, so it is dropped.
 * @param {string} name
 * @param {number} [cell]
 */
async function act(name, cell) {
  finishWanted ||= name === 'finish';
  if (pressing || !scene) return;
  pressing = true;
  draw();
  drawProblem();
  try {
    await take(await api.ask('learn', { ...asDraft(scene.source), action: name, cell, question: lesson.question }));
  } catch (error) {
    drawProblem(error);
    await api.ask('learn', { action: 'show' }).then(take, drawProblem);
    return;
  } finally {
    pressing = false;
    finishWanted &&= name !== 'finish';
    draw();
  }
  if (lesson.kind === 'done' || (lesson.kind && finishWanted)) act('finish');
  else if (watched && (lesson.kind === 'look' || lesson.kind === 'return')) act('look');
}

/** @param {Lesson} next */
async function take(next) {
  const { device = '', device_file: file } = next;
  const isSame = draft && lesson.kind && device === lesson.device && file === lesson.device_file;
  if (!next.kind) draft = undefined;
  else if (!isSame) draft = await api.device({ device, device_file: file });
  lesson = next;
  if (next.kind) notes.replaceChildren();
  if (next.file) {
    notes.replaceChildren(...(next.notes ?? []).map((note) => element('li', '', note)));
    learntName = importDevice(`${device.replace(/(-learnt.*)?(\.toml)?$/, '')}-learnt`, next.file);
    choose(learntName);
  }
  drawKeys(next.layer);
  draw();
}

/**
 * Draws a layer with no cursor, since where that is, is the question.
 * @param {number} layer
 */
function drawKeys(layer) {
  const device = draft ?? scene?.device;
  if (!device?.cells || scene?.signal.aborted) return;
  drawFrame(device, { held: [], cursor: device.cells.findIndex((cell) => cell.layer === layer) });
  screen.querySelector('.cursor')?.classList.remove('cursor');
  screen.ariaDescription = null;
  const names = draft?.layers ?? [];
  layers.replaceChildren(...names.map((name, i) => {
    const made = button('', () => drawKeys(i), name);
    made.ariaPressed = String(i === layer);
    return made;
  }));
}

function draw() {
  const { kind, question, settled, moves } = lesson;
  const learnt = !kind && notes.childElementCount > 0;
  update(asks, pressing ? say('pressing') : lesson.asks ?? say(learnt ? 'learnt' : 'whyLearn'));
  const howToAnswer = takesATap() ? say('tapIt', { question: question + 1 }) : '';
  update(advice, `${lesson.advice ?? ''} ${howToAnswer}`.trim());
  Object.assign(bar, { hidden: !kind, max: Math.max(moves, 1), value: settled });
  layers.hidden = !takesATap() || layers.childElementCount < 2;

  buttons.start.hidden = Boolean(kind);
  saying(learnt ? 'learnMore' : 'learn start', buttons.start).className = learnt ? '' : 'primary';
  buttons.look.hidden = !watched || !takesATap();
  buttons.gone.hidden = !takesATap() || kind === 'open';
  buttons.agree.hidden = kind !== 'consent';
  buttons.decline.hidden = kind !== 'consent';
  buttons.undo.hidden = !kind || question === 0;
  buttons.finish.hidden = !kind;
  toSend.hidden = !learnt;

  // Between questions, a press of the user's own would spoil the next answer.
  const maySteer = !kind || kind === 'open' || kind === 'steer';
  if (scene && !scene.signal.aborted) find('pad', HTMLElement).hidden = pressing || !maySteer;
}
