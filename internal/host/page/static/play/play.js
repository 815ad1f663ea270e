// Play: enter the text yourself, against par.
import * as api from '../api.js';
import { announce, classes, find, update } from '../dom.js';
import { enablePad, offerPad } from '../pad.js';
import { inOrder } from '../queue.js';
import { drawFrame, drawTape, drawTotal, inWords, screen, wordsFor } from '../screen.js';
import { addTab } from '../stage.js';
import { say, stepSymbol, symbol } from '../words.js';

/** @import {Scene} from '../stage.js' */

const verdict = find('verdict', HTMLElement);
const rewind = find('rewind', HTMLElement);
const spent = find('spent', HTMLOutputElement);

/** The attempt is kept when the language or tab changes. Another device or text resets it. */
let attempt = { of: '', presses: /** @type {string[]} */ ([]) };

addTab({ name: 'play', panel: find('play', HTMLElement), parts: ['text', 'spent', 'total', 'tape', 'pad'], show });

/** @param {Scene} scene */
async function show(scene) {
  const { source, device, text, signal } = scene;
  const of = JSON.stringify([source, text]);
  if (attempt.of !== of) attempt = { of, presses: [] };
  signal.addEventListener('abort', () => {
    verdict.replaceChildren();
    rewind.hidden = true;
    spent.value = '–';
  });

  /** @type {(presses: string[]) => Promise<api.Review>} */
  const ask = (presses) => api.play({ ...source, text, steps: api.stepsOf(presses) }, signal);
  let review = await ask(attempt.presses);

  /** @param {string[]} presses */
  async function change(presses) {
    review = await ask(presses);
    attempt.presses = presses;
    draw(scene, review);
    announce(inWords(device, review.frame));
  }

  // Each task looks at the attempt only when its turn comes.
  const queue = inOrder(signal, drawRefusal);
  offerPad(device.buttons, (button) => queue(async () => {
    if (!isOver(review)) await change([...attempt.presses, button]);
  }), signal);

  /**
   * @param {string} id
   * @param {() => number} kept How many presses it keeps.
   */
  function offerTakeBack(id, kept) {
    const takeBack = () => change(attempt.presses.slice(0, kept()));
    find(id, HTMLElement).addEventListener('click', () => queue(takeBack), { signal });
  }
  offerTakeBack('undo', () => Math.max(attempt.presses.length - 1, 0));
  offerTakeBack('rewind', () => (review.lost_at ? review.lost_at - 1 : attempt.presses.length));
  offerTakeBack('restart', () => 0);

  draw(scene, review);
  if (document.activeElement === screen) verdict.scrollIntoView({ block: 'nearest' }); // on a phone it is under the pad
}

/**
 * Says why a press did not count. Under the field, it would push the pad from under the player's thumb.
 * @param {unknown} error
 */
function drawRefusal(error) {
  update(verdict, wordsFor(error));
  verdict.className = 'lead lost';
}

/** @type {(review: api.Review) => boolean} */
const isOver = (review) => review.finished || Boolean(review.frame.submitted);

/**
 * @param {Scene} scene
 * @param {api.Review} review
 */
function draw({ device, text }, review) {
  const { presses } = attempt;
  const wrong = isOver(review) && !review.finished;
  drawFrame(device, review.frame);
  screen.classList.toggle('wrong', wrong);
  drawTape(presses, presses.length, review.lost_at);
  drawTotal(review.proved ? 'par' : 'bestFound', review.par);
  enablePad(!isOver(review));
  spent.value = String(review.cost);
  rewind.hidden = !review.lost_at;

  update(verdict, wrong ? say('wrongText', { text: review.text, wanted: text }) : judge(review, presses));
  const lost = wrong || Boolean(review.lost_at);
  verdict.className = classes({ lead: true, lost, good: review.on_track && presses.length > 0 });
}

/**
 * @param {api.Review} review
 * @param {string[]} presses
 */
function judge(review, presses) {
  const { par, proved, to_finish: toFinish } = review;
  if (review.finished) return `${result(review)} ${losingPress(review, presses)}`.trim();
  if (toFinish) {
    const howToFinish = say('toSubmit', { presses: toFinish.map(stepSymbol).join(' ') });
    return `${howToFinish}\n${losingPress(review, presses)}`.trim();
  }
  if (presses.length === 0) return say(proved ? 'ready' : 'readyUnproved', { par });
  if (review.on_track) return say(proved ? 'onTrack' : 'onTrackUnproved', { par });
  return losingPress(review, presses) || say(review.cost > par ? 'pastPar' : 'unsure', { par });
}

/** @param {api.Review} review Of a finished text. */
function result({ cost, par, proved }) {
  if (cost < par) return say('beaten', { by: par - cost });
  if (cost > par) return say(proved ? 'over' : 'overUnproved', { by: cost - par });
  return say(proved ? 'perfect' : 'matched', { par });
}

/**
 * Names the press that lost par, or returns '' if none is known to have.
 * @param {api.Review} review
 * @param {string[]} presses
 */
function losingPress({ lost_at: at, better }, presses) {
  if (!at) return '';
  if (!better) return say('lostAfterEnd', { at });
  return say('lost', { at, pressed: symbol(presses[at - 1]), better: symbol(better) });
}
