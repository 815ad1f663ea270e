// The shift layer follows the first one. Each key has its capital there, or what the user has put in its place.
import { SHIFT, SHIFT_LAYER, keyTo, writeRows } from './draft.js';

/** @import {Draft} from './draft.js' */

/**
 * @typedef {Map<string, string>} Pairs What the user has given keys in place of their capitals.
 * A pair outlasts its key, since a key is often gone for a moment while its row is retyped.
 */

/** @type {(draft: Draft) => import('./draft.js').Layer | undefined} */
export const shiftLayerOf = ({ layers }) => layers.slice(1).find(({ name }) => name === SHIFT_LAYER);

/** @type {(rows: string[][]) => string} */
const shapeOf = (rows) => rows.map((row) => row.length).join();

/**
 * Reports whether there is a shift layer that cannot follow, because its rows have another shape.
 * @param {Draft} draft
 */
export function shiftHasOtherShape(draft) {
  const shift = shiftLayerOf(draft);
  return shift !== undefined && shapeOf(shift.rows) !== shapeOf(draft.layers[0].rows);
}

/** @param {string} label */
function otherCase(label) {
  const other = label === label.toLowerCase() ? label.toUpperCase() : label.toLowerCase();
  return label.length === 1 && other.length === 1 ? other : label;
}

/**
 * Names each cell by its label, and by how many cells before it have the same.
 * @param {string[][]} rows
 */
function namesOf(rows) {
  /** @type {Map<string, number>} */
  const seen = new Map();
  return rows.map((row) => row.map((label) => {
    seen.set(label, (seen.get(label) ?? 0) + 1);
    return `${label} ${seen.get(label)}`;
  }));
}

/**
 * Makes the shift layer anew from the first.
 * @param {Draft} draft
 * @param {Pairs} pairs
 */
export function remakeShift(draft, pairs) {
  const [{ name, rows }] = draft.layers;
  const names = namesOf(rows);
  const shifted = rows.map((row, r) => row.map((label, c) => {
    return pairs.get(names[r][c]) ?? pairs.get(`${label} 1`) ?? otherCase(label);
  }));
  const shift = shiftLayerOf(draft);
  if (shift) shift.rows = shifted;
  else draft.layers.push({ name: SHIFT_LAYER, rows: shifted, after_typing: name });
}

/**
 * Brings the shift layer up to date after an edit. It comes and goes with the shift key, unless the user has edited it.
 * @param {Draft} before
 * @param {Draft} draft
 * @param {Pairs} pairs
 */
export function followFirstLayer(before, draft, pairs) {
  const [old, shift] = [shiftLayerOf(before), shiftLayerOf(draft)];
  const followed = old !== undefined && !shiftHasOtherShape(before);
  if (followed) {
    const shifted = old.rows.flat();
    for (const [i, name] of namesOf(before.layers[0].rows).flat().entries()) pairs.set(name, shifted[i]);
  }
  const others = draft.layers.filter((layer) => layer !== shift);
  const hasKey = others.some(({ rows }) => rows.flat().some((label) => label === SHIFT || label === keyTo(SHIFT_LAYER)));
  const isUntouched = followed && shift && writeRows(shift.rows) === writeRows(old.rows);
  if (isUntouched || (hasKey && !shift && draft.layers[0].name !== SHIFT_LAYER)) remakeShift(draft, pairs);

  const capitals = writeRows(draft.layers[0].rows.map((row) => row.map(otherCase)));
  if (!hasKey && isUntouched && writeRows(shift.rows) === capitals && hadKey(before)) draft.layers = others;
}

/** @type {(draft: Draft) => boolean} A layer that only a button leads to must stay. */
const hadKey = ({ layers }) => layers.some(({ rows }) => rows.flat().includes(SHIFT));
