// Draws the layer of a keyboard that the cursor is on.
import { classes, element } from './dom.js';
import { say, sayWord } from './words.js';

/** @import {Cell, Device, Frame} from './api.js' */

/** @typedef {{caption: string, token?: boolean}} Face */

const MOST_LAYER_NAMES = 12;
/** On a phone, more columns than this leave no room for a word across a key. */
const MANY_COLUMNS = 16;

/**
 * @param {Device} device
 * @param {Cell[]} cells
 * @param {Frame} frame
 */
export function keyboard({ layers = [] }, cells, frame) {
  const here = cells[frame.cursor];
  const shown = cells.filter((cell) => cell.layer === here.layer);
  const firstOfLayer = cells.indexOf(shown[0]);
  const indexOf = new Map(shown.map((cell, i) => [cell, firstOfLayer + i]));

  const columns = shown.reduce((most, cell) => Math.max(most, cell.column + 1), 1);
  const keys = element('div', classes({ keys: true, crowded: columns > MANY_COLUMNS }));
  keys.style.setProperty('--columns', String(columns));
  keys.style.setProperty('--rows', String(shown[shown.length - 1].row + 1));
  for (const key of Map.groupBy(shown, (cell) => cell.key).values()) {
    for (const block of rectangles(key)) {
      const drawn = drawKey(block, block.includes(here), frame);
      drawn.dataset.cell = String(indexOf.get(block[0]));
      keys.append(drawn);
    }
  }

  const names = layers.slice(0, MOST_LAYER_NAMES).map((name, i) => {
    return element('span', classes({ current: i === here.layer }), name);
  });
  const parts = names.length > 1 ? [element('p', 'layers', ...names), keys] : [keys];
  if (shown.some(({ label }) => label === '{unknown}')) parts.push(element('p', 'legend', say('unknownKeys')));
  return parts;
}

/**
 * Keeps a key's cells together if they fill a rectangle, and else splits them.
 * @param {Cell[]} key In reading order.
 */
function rectangles(key) {
  const first = key[0];
  const last = key[key.length - 1];
  const area = (last.row - first.row + 1) * (last.column - first.column + 1);
  const within = key.every((cell) => first.column <= cell.column && cell.column <= last.column);
  return within && key.length === area ? [key] : key.map((cell) => [cell]);
}

/**
 * @param {Cell[]} block A rectangle.
 * @param {boolean} cursor
 * @param {Frame} frame
 */
function drawKey(block, cursor, frame) {
  const first = block[0];
  const last = block[block.length - 1];
  const [short, long] = faces(first, frame);
  const className = classes({ key: true, token: short.token, cursor, pressed: Boolean(frame.key) });
  const key = element('div', className, element('span', '', textOf(short)));
  if (long) key.append(element('small', '', cornerText(long)));
  key.style.gridArea = `${first.row + 1} / ${first.column + 1} / ${last.row + 2} / ${last.column + 2}`;
  return key;
}

/**
 * Returns what a press of OK on a cell would do now, and what a long one would if that differs.
 * @param {Cell} cell
 * @param {Frame} frame
 * @returns {[Face, Face?]}
 */
function faces(cell, frame) {
  if (!cell.long) return [cell];
  const long = { caption: cell.long, token: cell.long_token };
  return frame.swapped ? [long, cell] : [cell, long];
}

/** @type {(face: Face) => string} */
const textOf = ({ caption, token }) => (token ? sayWord('key', caption) : caption);

/** @type {(cell: Cell, frame: Frame) => string} What a press of OK on a cell would do now. */
export const captionOf = (cell, frame) => textOf(faces(cell, frame)[0]);

/** @param {Face} face */
function cornerText({ caption, token }) {
  if (token && caption === 'SPACE') return '␣';
  return caption.length > 2 ? '…' : caption;
}
