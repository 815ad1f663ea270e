// Understand: the arcade wheel's routes on a ring, and each letter's turn.
import * as api from '../api.js';
import { classes, element, find } from '../dom.js';
import { drawPicture, drawTotal, screen } from '../screen.js';
import { addTab } from '../tabs.js';
import { say, sayNamed, sayWord, symbol } from '../words.js';
import { dial, ring } from './ring.js';

/** @import {Scene} from '../stage.js' */

const sum = find('sum', HTMLElement);
const routes = find('routes', HTMLElement);
const rules = find('rules', HTMLElement);
const dials = find('dials', HTMLElement);

const MOST_DIALS = 200;
const MOST_STEPS = 4;

/** The route that the user picked is kept when the language or tab changes. Another name resets it. */
let picked = { of: '', way: '' };

const panel = find('understand', HTMLElement);
addTab({ name: 'understand', panel, parts: ['text', 'total'], onlyPuzzles: true, show });

/** @param {Scene} scene */
async function show({ source, text, signal }) {
  signal.addEventListener('abort', () => {
    for (const part of [sum, routes, rules, dials]) part.replaceChildren();
  });
  const explanation = await api.explain({ ...source, text }, signal);
  const { name, presses, letters, nearest, other_rule: other } = explanation;
  drawTotal('presses', presses);
  if (other) rules.textContent = sayNamed(`rule ${other.device}`, { presses, other: other.presses });

  dials.replaceChildren(...letters.slice(0, MOST_DIALS).map(dial));
  const more = letters.length - MOST_DIALS;
  if (more > 0) dials.append(element('li', '', say('moreLetters', { more })));

  const all = nearest ? [...explanation.routes, nearest] : explanation.routes;
  const of = `${source.device} ${name}`;
  const shown = all.find((route) => picked.of === of && route.way === picked.way) ?? bestOf(explanation);
  routes.replaceChildren(...all.map((route) => routeRow(explanation, route, route === shown, () => {
    picked = { of, way: route.way };
    drawRoute(explanation, route);
    screen.scrollIntoView({ block: 'nearest' }); // on a phone the ring is above the list
  })));
  drawRoute(explanation, shown);
}

/** @type {(explanation: api.Explanation) => api.Route} */
const bestOf = (explanation) => explanation.routes.filter((route) => route.best)[0];

/**
 * @param {api.Explanation} explanation
 * @param {api.Route} route
 * @param {boolean} checked
 * @param {() => void} onPick
 */
function routeRow(explanation, route, checked, onPick) {
  const radio = element('input', '');
  radio.type = 'radio';
  radio.name = 'route';
  radio.checked = checked;
  radio.disabled = !route.applies;
  radio.addEventListener('click', onPick);

  // Nearest first decides letter by letter, and its legs alone could pass for another route's.
  const trap = route === explanation.nearest;
  const steps = stepsText(trap ? route.hops : route.legs);
  const way = sayWord('way', route.way);
  return element('label', classes({ best: route.best, trap }), radio,
    element('span', '', route.best ? say('best', { way }) : way),
    element('small', '', route.applies ? steps : say(route.forbidden ? 'forbidden' : 'notApplicable')),
    element('b', '', route.applies ? String(route.moves) : ''));
}

/** @param {number[]} steps */
function stepsText(steps) {
  const shown = steps.slice(0, MOST_STEPS).map((step) => symbol(step > 0 ? 'right' : 'left') + Math.abs(step));
  return shown.join(' ') + (steps.length > MOST_STEPS ? '…' : '');
}

/**
 * @param {api.Explanation} explanation
 * @param {api.Route} route
 */
function drawRoute(explanation, route) {
  const { name, turning } = explanation;
  sum.textContent = say('sum', { turning, travel: route.moves, presses: turning + route.moves });
  sum.className = classes({ lead: true, lost: route.moves > bestOf(explanation).moves });
  drawPicture(ring(name, route), element('p', 'why', why(explanation, route)));
}

/**
 * Every route makes a move for each slot after the first, less those that it
 * skips, plus those that it retraces. So those two numbers tell why it loses.
 * @param {api.Explanation} explanation
 * @param {api.Route} route
 */
function why(explanation, route) {
  const best = bestOf(explanation);
  if (route === best) return say('isBest');
  if (route.moves === best.moves) return say('asGood');
  const loses = say('loses', {
    by: route.moves - best.moves,
    skipped: route.skipped,
    retraced: route.retraced,
    bestSkipped: best.skipped,
    bestRetraced: best.retraced,
  });
  return route === explanation.nearest ? `${say('nearestWhy')} ${loses}` : loses;
}
