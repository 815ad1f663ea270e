// A draft is a keyboard as Describe's form holds it. This module has its shape, and the edits that it takes.
// Package draft reads one from a file and writes it back.

/**
 * @typedef {object} Layer
 * @property {string} name
 * @property {string[][]} rows Labels, as a file has them.
 * @property {string} [after_typing] The layer that comes back after one key.
 * @property {Cell} [start] Where the keyboard opens, if in this layer.
 * @property {Cell} [arrival] Where a cursor from another layer lands, if its own place has no key.
 *
 * @typedef {object} Draft
 * @property {Layer[]} layers
 * @property {string} horizontal The rule at the edges, as a file has it.
 * @property {string} vertical
 * @property {boolean} offset Up and down go to the nearest key of the next row.
 *
 * @typedef {{row: number, column: number}} Cell Counted from 0.
 * @typedef {Cell & {layer: number}} Spot
 */

export const SHIFT = '{shift}';
export const SHIFT_LAYER = 'shift';

/** What people write for a key that has a job. */
const SPELT_OUT = new Map(Object.entries({
  '{space}': ['space', '␣', '공백', '스페이스'],
  '{delete}': ['delete', 'del', 'backspace', '⌫', '삭제'],
  '{submit}': ['submit', 'done', 'enter', '제출', '완료'],
  '{clear}': ['clear', '비우기'],
  [SHIFT]: ['shift', '⇧', '시프트'],
}).flatMap(([token, names]) => names.map((name) => [name, token])));

/** @type {(label: string) => boolean} Whether a label names a job. */
export const isToken = (label) => /^\{.+\}$/.test(label);

/** @type {(layer: string) => string} The label of a key that leads to a layer. */
export const keyTo = (layer) => `{layer:${layer}}`;

/**
 * @param {string[][]} rows Those of the first layer.
 * @returns {Draft}
 */
export const newDraft = (rows) => ({ layers: [{ name: 'main', rows }], horizontal: 'stop', vertical: 'stop', offset: false });

/**
 * Reads rows as a person types them. A row with no spaces has a key for each character.
 * @param {string} text
 */
export function readRows(text) {
  const characters = new Intl.Segmenter();
  return text.split('\n').filter((line) => line.trim()).map((line) => {
    const labels = line.trim().split(/\s+/).map((word) => SPELT_OUT.get(word.toLowerCase()) ?? word);
    if (labels.length > 1 || isToken(labels[0])) return labels;
    return [...characters.segment(labels[0])].map(({ segment }) => segment);
  });
}

/** @param {string[][]} rows */
export function writeRows(rows) {
  // A key such as .com would be read as four if it stood alone.
  return rows.map((row) => row.join(' ') + (row.length === 1 && readRows(row[0])[0]?.length > 1 ? ' {gap}' : '')).join('\n');
}

/**
 * Yields the keys of a row: a label that is repeated is one wide key.
 * @param {string[]} row
 */
export function* keysOf(row) {
  for (let column = 0; column < row.length;) {
    let width = 1;
    while (row[column + width] === row[column]) width++;
    yield { label: row[column], column, width };
    column += width;
  }
}

/**
 * Replaces the cells of the key at a spot.
 * @param {Draft} draft
 * @param {Spot} spot
 * @param {(cells: string[]) => string[]} change
 */
export function changeKey(draft, spot, change) {
  const layer = draft.layers[spot.layer];
  const row = layer.rows[spot.row];
  const key = [...keysOf(row)].find(({ column, width }) => spot.column < column + width);
  if (!key) return;
  row.splice(key.column, key.width, ...change(row.slice(key.column, key.column + key.width)));
  layer.rows = layer.rows.filter((cells) => cells.length > 0);
}

/**
 * Adds a layer with no keys, since only the user knows them.
 * @param {Draft} draft
 */
export function addLayer(draft) {
  let name = 'symbols';
  for (let n = 2; draft.layers.some((layer) => layer.name === name); n++) name = `symbols-${n}`;
  draft.layers.push({ name, rows: [] });
}

/**
 * Removes a layer, and takes the job from each key that led there.
 * @param {Draft} draft
 * @param {number} layer
 */
export function removeLayer(draft, layer) {
  const [{ name }] = draft.layers.splice(layer, 1);
  const idle = name === SHIFT_LAYER ? [keyTo(name), SHIFT] : [keyTo(name)];
  for (const other of draft.layers) {
    other.rows = other.rows.map((row) => row.map((label) => (idle.includes(label) ? '{none}' : label)));
    if (other.after_typing === name) other.after_typing = undefined;
  }
}
