// The form in which a keyboard is described without its file: rows to type, keys to tap, and layers to add.
import { button, classes, element, find } from '../dom.js';
import { say, sayWord, saying } from '../words.js';
import * as drafts from './draft.js';

/** @import {Draft, Spot} from './draft.js' */

const form = find('draft', HTMLElement);
const rowsField = find('rows', HTMLTextAreaElement);
const keyTools = find('key-tools', HTMLFieldSetElement);
const undo = find('undo-edit', HTMLButtonElement);
const shiftLasts = find('shift-lasts', HTMLSelectElement);
const horizontal = find('horizontal', HTMLSelectElement);
const vertical = find('vertical', HTMLSelectElement);

const JOBS = ['{space}', '{delete}', drafts.SHIFT, '{submit}', '{clear}', drafts.SWITCH, '{none}', '{gap}'];
/** A file's rules for an edge, and the phrase for each. */
const EDGES = { stop: 'edgeStop', wrap: 'edgeWrap', flow: 'edgeFlow', unknown: 'edgeUnknown' };

/** The device in the form. */
let name = '';
let draft = drafts.newDraft([]);
/** @type {Draft[]} */
let history = [];
/** @type {Spot} The layer on show, and the chosen key if its row is not -1. */
let spot = { layer: 0, row: -1, column: 0 };
/** @type {(draft: Draft) => void} */
let onEdit = () => {};

/**
 * Shows a device's draft, or with none hides the form.
 * @param {string} device
 * @param {Draft} [shown]
 */
export function showDraft(device, shown) {
  form.hidden = !shown;
  if (device !== name) {
    name = device;
    history = [];
    spot = { layer: 0, row: -1, column: 0 };
  }
  if (!shown) return;
  draft = shown;
  draw();
}

/** @param {Spot} chosen */
export function chooseKey(chosen) {
  spot = { ...chosen };
  if (form.hidden) return;
  draw();
  if (!keyTools.disabled) keyTools.scrollIntoView({ block: 'nearest' });
}

/** @param {(draft: Draft) => void} change */
function edit(change) {
  history.push(draft);
  draft = structuredClone(draft);
  change(draft);
  onEdit(drafts.syncShiftLayer(draft));
}

function draw() {
  if (spot.layer >= draft.layers.length) spot = { layer: 0, row: -1, column: 0 };
  const rows = drafts.rowsOf(draft, spot.layer);
  const focused = document.activeElement?.closest('#layer-list, #grid') && document.activeElement;

  find('layer-list', HTMLElement).replaceChildren(...draft.layers.map(layerButton));
  find('remove-layer', HTMLElement).hidden = spot.layer === 0;
  // What the user has typed stays as they typed it.
  if (drafts.writeRows(drafts.readRows(rowsField.value)) !== drafts.writeRows(rows)) {
    rowsField.value = drafts.writeRows(rows);
  }
  rowsField.rows = Math.min(Math.max(rows.length + 1, 3), 8);
  find('grid', HTMLElement).replaceChildren(...rows.flatMap(keyButtons));
  keyTools.disabled = !rows[spot.row]?.[spot.column];
  find('start-here', HTMLElement).hidden = spot.layer > 0;
  undo.disabled = history.length === 0;

  find('shift-field', HTMLElement).hidden = !draft.layers.some((layer) => layer.name === drafts.SHIFT_LAYER);
  shiftLasts.value = draft.shiftLocks ? 'locks' : 'once';
  horizontal.value = draft.horizontal;
  vertical.value = draft.vertical;
  if (focused) document.getElementById(focused.id)?.focus({ preventScroll: true });
}

/**
 * @param {drafts.Layer} shown
 * @param {number} layer
 */
function layerButton(shown, layer) {
  const made = button('', () => chooseKey({ layer, row: -1, column: 0 }), shown.name);
  made.id = `layer-${layer}`;
  made.ariaPressed = String(layer === spot.layer);
  return made;
}

/**
 * @param {string[]} cells
 * @param {number} row
 */
function keyButtons(cells, row) {
  return [...drafts.keysOf(cells)].map(({ label, column, width }) => {
    /** @param {{row: number, column: number}} [cell] */
    const covers = (cell) => cell?.row === row && column <= cell.column && cell.column < column + width;
    const className = classes({ token: drafts.isToken(label), start: spot.layer === 0 && covers(draft.start) });
    const made = button(className, () => chooseKey({ layer: spot.layer, row, column }), sayWord('job', label));
    made.id = `key-${row}-${column}`;
    made.ariaPressed = String(covers(spot));
    made.style.gridArea = `${row + 1} / ${column + 1} / span 1 / span ${width}`;
    return made;
  });
}

/** @type {(change: (cells: string[]) => string[]) => void} */
const editKey = (change) => edit((next) => drafts.changeKey(next, spot, change));

/** @type {(id: string, listener: () => void) => void} */
const onClick = (id, listener) => find(id, HTMLElement).addEventListener('click', listener);

function offerKeyTools() {
  find('jobs', HTMLElement).append(...JOBS.map((job) => {
    const made = saying(`job ${job}`, button('', () => editKey((cells) => cells.map(() => job))));
    made.dataset.job = job.slice(1, -1);
    return made;
  }));
  onClick('wider', () => editKey((cells) => [...cells, cells[0]]));
  onClick('narrower', () => editKey((cells) => cells.slice(0, Math.max(cells.length - 1, 1))));
  onClick('remove-key', () => editKey(() => []));
  onClick('add-key', () => editKey((cells) => {
    spot.column += cells.length; // so that the next tap gives the new key its job
    return [...cells, '{none}'];
  }));
  onClick('start-here', () => edit((next) => {
    next.start = { row: spot.row, column: spot.column };
  }));
}

function offerLayers() {
  onClick('add-layer', () => edit((next) => {
    drafts.addLayer(next);
    spot = { layer: next.layers.length - 1, row: -1, column: 0 };
  }));
  onClick('remove-layer', () => {
    if (!confirm(say('confirmRemoveLayer', { name: draft.layers[spot.layer].name }))) return;
    edit((next) => {
      drafts.removeLayer(next, spot.layer);
      spot = { layer: 0, row: -1, column: 0 };
    });
  });
}

function offerRules() {
  for (const select of [horizontal, vertical]) {
    for (const [value, phrase] of Object.entries(EDGES)) {
      const option = saying(phrase, element('option', ''));
      option.value = value;
      select.append(option);
    }
  }
  for (const select of [horizontal, vertical, shiftLasts]) {
    select.addEventListener('change', () => edit((next) => {
      next.horizontal = horizontal.value;
      next.vertical = vertical.value;
      next.shiftLocks = shiftLasts.value === 'locks';
    }));
  }
}

/** @param {(draft: Draft) => void} listener Is given the draft after each edit, and must show it. */
export function offerForm(listener) {
  onEdit = listener;
  rowsField.addEventListener('input', () => edit((next) => {
    next.layers[spot.layer].rows = drafts.readRows(rowsField.value);
  }));
  undo.addEventListener('click', () => onEdit(history.pop() ?? draft));
  offerKeyTools();
  offerLayers();
  offerRules();
}
