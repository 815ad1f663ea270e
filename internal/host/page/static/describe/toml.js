// Writes a draft as the device file that a person would have written.
import { SHIFT, SHIFT_LAYER, SWITCH, rowsOf } from './draft.js';

/** @import {Draft} from './draft.js' */

/** @type {(text: string) => string} JSON's escapes are TOML's too. */
const quote = (text) => JSON.stringify(text);

/** @param {Draft} draft */
export function fileOf(draft) {
  const allRows = draft.layers.map((_, layer) => rowsOf(draft, layer));
  const wide = new Set(allRows.flatMap((rows) => [...wideLabels(rows)]));
  const lines = ['format = 1', 'kind = "keyboard"'];
  // A file that says nothing of its edges stops at them, and learn takes it for a draft.
  if (draft.horizontal !== 'stop' || draft.vertical !== 'stop') {
    lines.push(`edges = { horizontal = ${quote(draft.horizontal)}, vertical = ${quote(draft.vertical)} }`);
  }
  if (wide.size > 0) lines.push(`wide = [${[...wide].map(quote).join(', ')}]`);
  if (draft.start) lines.push(`start = "row ${draft.start.row + 1} column ${draft.start.column + 1}"`);
  if (isHangul(allRows.flat(2))) lines.push('compose = "hangul"');

  const shapes = new Set(allRows.map(shapeOf));
  for (const [layer, rows] of allRows.entries()) {
    lines.push('', ...layerFields(draft, layer, rows));
    if (shapes.size > 1) lines.push('land = { "no cell" = "{unknown}" }');
    lines.push('rows = [', ...rows.map((row) => `  ${quote(row.join(' '))},`), ']');
  }
  return `${lines.join('\n')}\n`;
}

/** @type {(draft: Draft) => string} The file without the draft's guesses at how the cursor starts and moves. */
export const keysFileOf = (draft) => fileOf({ ...draft, horizontal: 'stop', vertical: 'stop', start: undefined });

/** @type {(labels: string[]) => boolean} Consonants and vowels on keys of their own make syllables. */
const isHangul = (labels) => labels.includes('ㄱ') && labels.includes('ㅏ');

/** @type {(rows: string[][]) => string} The same for layers that have cells in the same places. */
const shapeOf = (rows) => JSON.stringify(rows.map((row) => row.map((label) => label === '{gap}')));

/**
 * Yields each label that touches another cell with the same label.
 * @param {string[][]} rows
 */
function* wideLabels(rows) {
  for (const [r, row] of rows.entries()) {
    for (const [c, label] of row.entries()) {
      const touches = row[c + 1] === label || rows[r + 1]?.[c] === label;
      if (touches && label !== '{gap}' && label !== '{none}') yield label;
    }
  }
}

/**
 * @param {Draft} draft
 * @param {number} layer
 * @param {string[][]} rows
 */
function* layerFields(draft, layer, rows) {
  const { name } = draft.layers[layer];
  const ordinary = draft.layers.map((other) => other.name).filter((other) => other !== SHIFT_LAYER);
  const first = ordinary[0];
  const isShift = name === SHIFT_LAYER;
  const next = ordinary[(ordinary.indexOf(isShift ? first : name) + 1) % ordinary.length];

  const jobs = [];
  if (rows.flat().includes(SHIFT)) jobs.push(`shift = ${quote(`{layer:${isShift ? first : SHIFT_LAYER}}`)}`);
  if (rows.flat().includes(SWITCH)) jobs.push(`switch = ${quote(`{layer:${next}}`)}`);

  yield '[[layer]]';
  yield `name = ${quote(name)}`;
  if (jobs.length > 0) yield `jobs = { ${jobs.join(', ')} }`;
  if (isShift && !draft.shiftLocks) yield `after-typing = ${quote(first)}`;
}
