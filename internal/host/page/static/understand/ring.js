// Understand's two drawings: a route round the ring of slots, and a letter's turn on a dial.
// Angles are in whole turns, clockwise from the top.
import { classes, element, svg } from '../dom.js';
import { say, sayWord, symbol } from '../words.js';

/** @import {Route, Turn} from '../api.js' */

const RADIUS = 135;
const MOST_STOPS = 400; // more would be smaller than a pixel
const MOST_NUMBERED = 30; // slots, past which the steps' numbers would overlap

/**
 * @param {number} radius
 * @param {number} angle
 */
function point(radius, angle) {
  return { x: radius * Math.sin(2 * Math.PI * angle), y: -radius * Math.cos(2 * Math.PI * angle) };
}

/**
 * Returns the path of an arc of less than a whole turn, but for the letter that starts it.
 * @param {number} radius
 * @param {number} from
 * @param {number} by
 */
function arc(radius, from, by) {
  const start = point(radius, from);
  const end = point(radius, from + by);
  const large = Number(Math.abs(by) > 0.5);
  const clockwise = Number(by > 0);
  return `${start.x} ${start.y} A ${radius} ${radius} 0 ${large} ${clockwise} ${end.x} ${end.y}`;
}

/**
 * @param {string} name
 * @param {Route} route
 */
export function ring(name, route) {
  const size = Math.min(21, 0.92 * Math.PI * RADIUS / name.length); // of a slot's circle
  const label = say('ring', { name, way: sayWord('way', route.way), moves: route.moves });
  const stops = name.length > MOST_STOPS ? [] : [...name].map((letter, i) => stop(letter, i / name.length, size));
  return svg('svg', { class: 'ring', viewBox: '-185 -185 370 370', role: 'img', 'aria-label': label },
    svg('circle', { class: 'track', r: RADIUS }),
    ...stops,
    svg('text', { class: 'start', y: -RADIUS - size - 12 }, say('start')),
    svg('g', { class: classes({ route: true, best: route.best }) },
      svg('path', { class: 'leg', d: legsPath(route.legs, name.length, RADIUS - size - 14) }),
      ...(name.length > MOST_NUMBERED ? [] : hopLabels(route.hops, name.length, RADIUS + size + 15)),
      svg('text', { class: 'moves', y: -6 }, String(route.moves)),
      svg('text', { class: 'unit', y: 26 }, say('moves'))));
}

/**
 * @param {string} letter
 * @param {number} angle
 * @param {number} size
 */
function stop(letter, angle, size) {
  const { x, y } = point(RADIUS, angle);
  return svg('g', { class: classes({ stop: true, wanted: letter !== 'A' }) },
    svg('circle', { cx: x, cy: y, r: size }),
    svg('text', { x, y, 'font-size': size * 1.2 }, size < 5 ? '' : letter));
}

/**
 * Draws each leg a little further in than the one before, and ends with an arrowhead.
 * @param {number[]} legs
 * @param {number} slots
 * @param {number} outermost
 */
function legsPath(legs, slots, outermost) {
  if (legs.length === 0) return '';
  const gap = Math.min(18, 45 / legs.length);
  const arcs = [];
  let angle = 0;
  for (const [i, leg] of legs.entries()) {
    arcs.push(arc(outermost - i * gap, angle, leg / slots));
    angle += leg / slots;
  }

  const radius = outermost - (legs.length - 1) * gap;
  const behind = angle - Math.sign(legs[legs.length - 1]) * 10 / (2 * Math.PI * radius);
  const head = [point(radius - 7, behind), point(radius, angle), point(radius + 7, behind)];
  return `M ${arcs.join(' L ')} M ${head.map(({ x, y }) => `${x} ${y}`).join(' L ')}`;
}

/**
 * Writes beside each letter the moves that bring the cursor there from the letter before.
 * @param {number[]} hops
 * @param {number} slots
 * @param {number} radius
 */
function* hopLabels(hops, slots, radius) {
  let slot = 0;
  for (const hop of hops) {
    slot += hop;
    yield svg('text', { class: 'hop', ...point(radius, slot / slots) }, `+${Math.abs(hop)}`);
  }
}

/** @param {Turn} turn */
export function dial({ letter, up, down, shorter }) {
  const face = svg('svg', { viewBox: '-28 -28 56 56', role: 'img', 'aria-label': letter },
    svg('circle', { r: 23 }),
    svg('path', { d: shorter ? `M ${arc(23, 0, shorter / (up + down))}` : '' }),
    svg('text', {}, letter));
  if (!shorter) return element('li', '', face, '0');
  const upward = element(shorter > 0 ? 'b' : 'span', '', symbol('up') + up);
  const downward = element(shorter < 0 ? 'b' : 'span', '', symbol('down') + down);
  return element('li', '', face, upward, ' ', downward);
}
