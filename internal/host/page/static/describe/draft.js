// A draft is a keyboard as Describe's form holds it. This module has its shape, and the edits that it takes.

/**
 * @typedef {object} Layer
 * @property {string} name
 * @property {string[][]} [rows] Labels, as a file has them. Until it is edited, the shift layer has none of its own.
 *
 * @typedef {object} Draft
 * @property {Layer[]} layers
 * @property {string} horizontal The rule at the edges, as a file has it.
 * @property {string} vertical
 * @property {boolean} shiftLocks
 * @property {{row: number, column: number}} [start] In the first layer.
 *
 * @typedef {object} Spot A cell, counted from 0.
 * @property {number} layer
 * @property {number} row
 * @property {number} column
 */

export const SHIFT = '{shift}';
export const SHIFT_LAYER = 'shift';
/** The key that goes to the next layer, passing over the shift layer. */
export const SWITCH = '{switch}';

/** What people write for a key that has a job. */
const SPELT_OUT = new Map(Object.entries({
  '{space}': ['space', '␣', '공백', '스페이스'],
  '{delete}': ['delete', 'del', 'backspace', '⌫', '삭제'],
  '{submit}': ['submit', 'done', 'enter', '제출', '완료'],
  '{clear}': ['clear', '비우기'],
  [SHIFT]: ['shift', '⇧', '시프트'],
}).flatMap(([token, names]) => names.map((name) => [name, token])));

/** What a new layer's keys say, until the user types the real ones. */
const STAND_INS = [...'1234567890!@#$%^&*()-_=+[];:,.<>/?~|'];

/** @type {(label: string) => boolean} Whether a label names a job. */
export const isToken = (label) => /^\{.+\}$/.test(label);

/**
 * @param {string[][]} rows Those of the first layer.
 * @returns {Draft}
 */
export function newDraft(rows) {
  return syncShiftLayer({ layers: [{ name: 'main', rows }], horizontal: 'stop', vertical: 'stop', shiftLocks: false });
}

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

/** @type {(rows: string[][]) => string} */
export const writeRows = (rows) => rows.map((row) => row.join(' ')).join('\n');

/**
 * Returns a layer's rows, which for a shift layer that has none are the first layer's, shifted.
 * @param {Draft} draft
 * @param {number} layer
 */
export function rowsOf({ layers }, layer) {
  return layers[layer].rows ?? (layers[0].rows ?? []).map((row) => row.map(shifted));
}

/** @param {string} label */
function shifted(label) {
  const other = label === label.toLowerCase() ? label.toUpperCase() : label.toLowerCase();
  return label.length === 1 && other.length === 1 ? other : label;
}

/**
 * Gives a draft a shift layer while it has a shift key. One that the user has edited stays.
 * @param {Draft} draft
 */
export function syncShiftLayer(draft) {
  const hasKey = draft.layers.some(({ rows }) => rows?.flat().includes(SHIFT));
  if (!hasKey) draft.layers = draft.layers.filter(({ rows }) => rows);
  else if (!draft.layers.some(({ name }) => name === SHIFT_LAYER)) draft.layers.push({ name: SHIFT_LAYER });

  const { start } = draft;
  if (start && !rowsOf(draft, 0)[start.row]?.[start.column]) draft.start = undefined;
  return draft;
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
  const rows = rowsOf(draft, spot.layer);
  const row = rows[spot.row];
  const key = [...keysOf(row)].find(({ column, width }) => spot.column < column + width);
  if (!key) return;
  row.splice(key.column, key.width, ...change(row.slice(key.column, key.column + key.width)));
  draft.layers[spot.layer].rows = rows.filter((cells) => cells.length > 0);
}

/**
 * Adds a layer in the shape of the first, and a key that leads to it if there is none.
 * @param {Draft} draft
 */
export function addLayer(draft) {
  for (const { rows } of draft.layers) {
    if (rows && !rows.flat().includes(SWITCH)) rows.at(-1)?.push(SWITCH);
  }
  let name = 'symbols';
  for (let n = 2; draft.layers.some((layer) => layer.name === name); n++) name = `symbols-${n}`;

  const standIns = [...STAND_INS];
  const rows = rowsOf(draft, 0).map((row) => row.map((label) => {
    if (label === SHIFT) return '{none}';
    return isToken(label) ? label : standIns.shift() ?? '{none}';
  }));
  draft.layers.push({ name, rows });
}

/**
 * Removes a layer, and takes the job from any key that then has nowhere to lead.
 * @param {Draft} draft
 * @param {number} layer
 */
export function removeLayer(draft, layer) {
  const [{ name }] = draft.layers.splice(layer, 1);
  const ordinary = draft.layers.filter((other) => other.name !== SHIFT_LAYER);
  if (name !== SHIFT_LAYER && ordinary.length > 1) return;
  const idle = name === SHIFT_LAYER ? SHIFT : SWITCH;
  for (const other of draft.layers) {
    other.rows = other.rows?.map((row) => row.map((label) => (label === idle ? '{none}' : label)));
  }
}
