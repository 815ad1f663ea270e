// Play: enter the text yourself, against par.
import * as api from '../api.js';
import { announce, classes, find, update } from '../dom.js';
import { offerLayers } from '../layer.js';
import { enablePad, markUnknown, meantForOthers, offerPad, whyUnknown } from '../pad.js';
import { inOrder } from '../queue.js';
import { drawFrame, drawTape, drawTotal, inWords, screen, wordsFor } from '../screen.js';
import { addTab } from '../tabs.js';
import { say, stepSymbol, symbol } from '../words.js';

/** @import {Scene} from '../stage.js' */

const verdict = find('verdict', HTMLElement);
const undo = find('undo', HTMLElement);
const rewind = find('rewind', HTMLElement);
const spent = find('spent', HTMLOutputElement);

/**
 * The attempt is kept when the language or tab changes. Another device, text or layer resets it.
 * It has a review before the first press and one after each, so taking a press back asks nothing.
 */
let attempt = { of: '', presses: /** @type {string[]} */ ([]), reviews: /** @type {api.Review[]} */ ([]) };

const latest = () => attempt.reviews[attempt.presses.length];

addTab({ name: 'play', panel: find('play', HTMLElement), parts: ['text', 'spent', 'total', 'tape', 'pad'], show });

/** @param {Scene} scene */
async function show(scene) {
  const { source, device, text, layer, signal } = scene;
  offerLayers(scene, find('take-back', HTMLElement));
  signal.addEventListener('abort', () => {
    verdict.replaceChildren();
    rewind.hidden = true;
    spent.value = '–';
  });
  const request = { ...source, text, layer };
  const of = JSON.stringify(request);
  if (attempt.of !== of) attempt = { of, presses: [], reviews: [await api.play(request, signal)] };

  /** @param {string} button */
  async function press(button) {
    const before = latest();
    if (isOver(before)) return;
    if (before.unknown?.includes(button)) {
      drawRefusal(whyUnknown(button, device.buttons, before.unknown));
      return;
    }
    const steps = api.stepsOf([...attempt.presses, button]);
    attempt.reviews.push(await api.play({ ...request, steps, before }, signal));
    attempt.presses.push(button);
    drawChange(scene);
  }

  // Each task looks at the attempt only when its turn comes.
  const queue = inOrder(signal, (error) => drawRefusal(wordsFor(error)));
  offerPad(device.buttons, (button) => queue(() => press(button)), signal);

  /**
   * @param {HTMLElement} control
   * @param {() => number} kept How many presses it keeps.
   */
  function offerTakeBack(control, kept) {
    control.addEventListener('click', () => {
      screen.focus({ preventScroll: true }); // or the next Enter, which is meant as OK, would take back more
      queue(async () => {
        attempt.presses.length = kept();
        attempt.reviews.length = attempt.presses.length + 1;
        drawChange(scene);
      });
    }, { signal });
  }
  offerTakeBack(undo, () => Math.max(attempt.presses.length - 1, 0));
  offerTakeBack(rewind, () => (latest().lost_at ?? attempt.presses.length + 1) - 1);
  offerTakeBack(find('restart', HTMLElement), () => 0);
  document.addEventListener('keydown', (event) => {
    if (event.key === 'Backspace' && !meantForOthers(event)) undo.click();
  }, { signal });

  draw(scene);
  if (document.activeElement === screen) verdict.scrollIntoView({ block: 'nearest' }); // on a phone it is under the pad
}

/**
 * Says why a press did not count. Under the field, it would push the pad from under the player's thumb.
 * @param {string} why
 */
function drawRefusal(why) {
  update(verdict, why);
  verdict.className = 'lead';
}

/** @type {(review: api.Review) => boolean} */
const isOver = (review) => review.finished || Boolean(review.frame.submitted);

/** @param {Scene} scene */
function drawChange(scene) {
  draw(scene);
  announce(inWords(scene.device, latest().frame));
}

/** @param {Scene} scene */
function draw({ device, text }) {
  const { presses } = attempt;
  const review = latest();
  const wrong = isOver(review) && !review.finished;
  drawFrame(device, review.frame);
  screen.classList.toggle('wrong', wrong);
  drawTape(presses, presses.length, review.lost_at);
  drawTotal(review.proved ? 'par' : 'bestFound', review.par);
  enablePad(!isOver(review));
  markUnknown(review.unknown);
  spent.value = String(review.cost);
  rewind.hidden = !review.lost_at;

  update(verdict, wrong ? say('wrongText', { text: review.text, wanted: text }) : judge(review, presses));
  const lost = wrong || Boolean(review.lost_at) || review.stuck;
  verdict.className = classes({ lead: true, lost, good: review.on_track && presses.length > 0 });
}

/**
 * @param {api.Review} review
 * @param {string[]} presses
 */
function judge(review, presses) {
  const { par, proved, to_finish: toFinish } = review;
  if (review.finished) return `${result(review)} ${losingPress(review, presses)}`.trim();
  if (review.stuck) return say('stuck');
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
