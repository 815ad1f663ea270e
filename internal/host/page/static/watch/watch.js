// Watch: a plan, played on the screen or followed a step at a time.
import * as api from '../api.js';
import { announce, element, find } from '../dom.js';
import { offerLayers } from '../layer.js';
import { descriptionOf, isPuzzle } from '../picker.js';
import { drawFrame, drawProblem, drawTape, drawTotal, inWords } from '../screen.js';
import { drawUntouched } from '../stage.js';
import { addTab } from '../tabs.js';
import { say, sayWord, spoken } from '../words.js';
import { offerSteps } from './steps.js';
import { offerExports } from './export.js';

/** @import {Scene} from '../stage.js' */

const pause = find('pause', HTMLButtonElement);
const scrub = find('scrub', HTMLInputElement);
const speed = find('speed', HTMLInputElement);
const position = find('position', HTMLElement);
const transport = find('transport', HTMLFieldSetElement);
const about = find('about', HTMLElement);
const notices = find('notices', HTMLElement);

/** @typedef {'playing' | 'paused' | 'following'} Mode */

/** The place is kept when the language or tab changes. Another device or text resets it. */
let place = { of: '', at: 0, mode: /** @type {Mode} */ ('playing') };

addTab({ name: 'watch', panel: find('watch', HTMLElement), parts: ['text', 'total', 'tape', 'transport'], show });

/** @param {Scene} scene */
async function show(scene) {
  const { source, device, text, layer, signal } = scene;
  drawAbout(device);
  signal.addEventListener('abort', () => {
    for (const part of [about, notices, position]) part.replaceChildren();
    transport.disabled = true;
    drawPause(false);
    scrub.value = '0';
  });
  offerLayers(scene, about);

  const request = { ...source, text, layer };
  const plan = await api.plan(request, signal);
  drawTotal(plan.cost === plan.presses ? 'presses' : 'cost', plan.cost);
  if (!plan.proved) notices.append(element('li', '', say('notProved')));
  offerExports(scene, plan);

  try {
    const { frames, next_layer: next } = await api.replay(plan, signal);
    if (next) notices.append(element('li', '', say('nextLayer', { layer: next })));
    keepPlace(JSON.stringify(request), plan.presses);
    offerPlayer(device, frames, signal);
  } catch (error) {
    if (!(error instanceof api.Refusal)) throw error;
    drawProblem(error); // it is too long to play, but its total and its exports stand
    drawTape([], 0);
    await drawUntouched(scene);
  }
}

/** @param {api.Device} device */
function drawAbout(device) {
  const description = descriptionOf(device);
  const standing = isPuzzle(device) ? '' : sayWord('standing', device.standing);
  about.textContent = `${description && `${description}.`} ${standing}`;
}

/** @param {boolean} playing */
function drawPause(playing) {
  pause.classList.toggle('playing', playing);
  pause.ariaLabel = say(playing ? 'pause' : 'resume');
}

/**
 * Starts afresh, unless the plan is the same as before.
 * @param {string} of What the plan is for.
 * @param {number} presses
 */
function keepPlace(of, presses) {
  if (place.of === of) return;
  if (place.mode === 'following') place = { of, at: 0, mode: 'following' };
  else if (matchMedia('(prefers-reduced-motion: reduce)').matches) place = { of, at: presses, mode: 'paused' };
  else place = { of, at: 0, mode: 'playing' };
}

/**
 * @param {api.Device} device
 * @param {api.Frame[]} frames
 * @param {AbortSignal} signal
 */
function offerPlayer(device, frames, signal) {
  const buttons = frames.slice(1).map((frame) => frame.button ?? '');
  const drawSteps = offerSteps(frames, (press) => stopAt(press, 'following'), signal);
  let timer = 0;

  /**
   * @param {number} press
   * @param {Mode} mode
   */
  function goTo(press, mode) {
    const at = Math.max(0, Math.min(press, buttons.length));
    const playing = mode === 'playing' && at < buttons.length;
    place.at = at;
    place.mode = mode === 'playing' && !playing ? 'paused' : mode;

    drawFrame(device, frames[at]);
    drawTape(buttons, at);
    drawSteps(at, mode === 'following');
    scrub.value = String(at);
    position.textContent = say('position', { at, total: buttons.length });
    drawPause(playing);

    clearTimeout(timer);
    if (playing) timer = setTimeout(goTo, at === 0 ? 500 : 1000 / speed.valueAsNumber, at + 1, mode);
  }

  /**
   * @param {number} press
   * @param {Mode} mode
   */
  function stopAt(press, mode = place.mode === 'following' ? 'following' : 'paused') {
    goTo(press, mode);
    const frame = frames[place.at];
    announce(`${spoken(frame.button ?? '')}. ${inWords(device, frame)}`);
  }

  find('back', HTMLElement).addEventListener('click', () => stopAt(place.at - 1), { signal });
  find('forward', HTMLElement).addEventListener('click', () => stopAt(place.at + 1), { signal });
  scrub.addEventListener('input', () => stopAt(scrub.valueAsNumber), { signal });
  pause.addEventListener('click', () => {
    if (place.mode === 'playing') goTo(place.at, 'paused');
    else goTo(place.at === buttons.length ? 0 : place.at, 'playing');
  }, { signal });
  signal.addEventListener('abort', () => clearTimeout(timer));

  transport.disabled = false;
  scrub.max = String(buttons.length);
  goTo(place.at, place.mode);
}
