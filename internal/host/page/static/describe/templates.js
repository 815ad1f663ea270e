// Drafts to start from.
import { SHIFT, SHIFT_LAYER, SWITCH, newDraft, readRows, syncShiftLayer } from './draft.js';

/** @import {Cell, Device} from '../api.js' */

const ROWS = {
  grid: `a b c d e f
    g h i j k l
    m n o p q r
    s t u v w x
    y z 1 2 3 4
    5 6 7 8 9 0
    space space delete delete submit submit`,
  qwerty: `1 2 3 4 5 6 7 8 9 0
    q w e r t y u i o p
    a s d f g h j k l -
    z x c v b n m , . @
    shift shift space space space space delete delete submit submit`,
  hangul: `ㄱ ㄴ ㄷ ㄹ ㅁ ㅂ ㅅ
    ㅇ ㅈ ㅊ ㅋ ㅌ ㅍ ㅎ
    ㄲ ㄸ ㅃ ㅆ ㅉ ㅒ ㅖ
    ㅏ ㅑ ㅓ ㅕ ㅗ ㅛ ㅜ
    ㅠ ㅡ ㅣ ㅐ ㅔ . ?
    space space space delete delete submit submit`,
  blank: 'a b c',
};

/** Returns the drafts, each with its name. */
export const templates = () => Object.entries(ROWS).map(([name, rows]) => ({ name, draft: newDraft(readRows(rows)) }));

/** The tokens that mean the same in every file. */
const COMMON_JOBS = ['{space}', '{delete}', '{clear}', '{submit}', '{unknown}', '{caret-left}', '{caret-right}'];

/**
 * Returns a draft that has a keyboard's keys, and none of its other rules.
 * @param {Device} device
 */
export function draftOf({ cells = [], layers = [] }) {
  const draft = newDraft([]);
  draft.layers = layers.map((name, layer) => {
    /** @type {string[][]} */
    const rows = [];
    for (const cell of cells.filter((other) => other.layer === layer)) {
      rows[cell.row] ??= [];
      rows[cell.row][cell.column] = labelFor(cell, layers);
    }
    return { name, rows: rows.filter(Boolean).map((row) => Array.from(row, (label) => label ?? '{gap}')) };
  });
  return syncShiftLayer(draft);
}

/**
 * @param {Cell} cell
 * @param {string[]} layers
 */
function labelFor({ label, token }, layers) {
  if (!token || COMMON_JOBS.includes(label)) return label;
  if (label === SHIFT && layers.includes(SHIFT_LAYER)) return SHIFT;
  if (label.startsWith('{layer:')) return label;
  return label === '{none}' || layers.length === 1 ? '{none}' : SWITCH;
}
