// The form in which a keyboard is described without its file: rows to type, keys to tap, and layers to add.
import { button, classes, element, find } from '../dom.js';
import { say, sayWord, saying } from '../words.js';
import * as drafts from './draft.js';
import { Follower, shiftLayerOf } from './follow.js';

/** @import {Cell, Draft, Spot} from './draft.js' */

export const form = find('draft', HTMLElement);
const rowsField = find('rows', HTMLTextAreaElement);
const keyTools = find('key-tools', HTMLFieldSetElement);
const undo = find('undo-edit', HTMLButtonElement);
const shiftLasts = find('shift-lasts', HTMLSelectElement);
const horizontal = find('horizontal', HTMLSelectElement);
const vertical = find('vertical', HTMLSelectElement);
const offset = find('offset', HTMLSelectElement);

const JOBS = ['{space}', '{delete}', drafts.SHIFT, '{submit}', '{clear}', '{none}', '{gap}'];
/** A file's rules for an edge, and the phrase for each. */
const EDGES = { stop: 'edgeStop', wrap: 'edgeWrap', flow: 'edgeFlow', unknown: 'edgeUnknown' };

let draft = drafts.newDraft([]);
/** @type {Draft[]} */
let history = [];
let follower = new Follower();
/** @type {Spot} The layer on show, and the chosen key if its row is not -1. */
let spot = { layer: 0, row: -1, column: 0 };
/** @type {{onEdit: (draft: Draft) => void, onLayer: () => void}} */
let listeners;

/** @returns {number | undefined} The layer on show, if the form is. */
export const editedLayer = () => (form.hidden ? undefined : spot.layer);

/**
 * Gives the form a draft, or with none an empty one.
 * @param {{isShown: boolean, next?: Draft}} filling
 */
export function fillForm({ isShown, next = drafts.newDraft([]) }) {
  form.hidden = !isShown;
  if (JSON.stringify(next) !== JSON.stringify(draft)) { // or Undo would bring back some other keyboard
    history = [];
    follower = new Follower();
    spot = { layer: 0, row: -1, column: 0 };
  }
  draft = next;
  if (isShown) draw();
}

/** @param {Spot} chosen */
export function chooseKey(chosen) {
  spot = { ...chosen };
  if (form.hidden) return;
  draw();
  if (!keyTools.disabled) keyTools.scrollIntoView({ block: 'nearest' });
}

/** @type {(layer: number) => void} */
export const showLayer = (layer) => chooseKey({ layer, row: -1, column: 0 });

/** @param {(draft: Draft) => void} change */
export function edit(change) {
  const before = draft;
  history.push(before);
  draft = structuredClone(before);
  change(draft);
  const addsLayer = draft.layers.length > before.layers.length;
  if (addsLayer) spot = { layer: draft.layers.length - 1, row: -1, column: 0 };
  follower.follow(before, draft);
  draw();
  if (addsLayer) rowsField.focus();
  listeners.onEdit(draft);
}

function draw() {
  if (spot.layer >= draft.layers.length) spot = { layer: 0, row: -1, column: 0 };
  const { rows } = draft.layers[spot.layer];
  const focused = document.activeElement?.closest('#layer-list, #layer-jobs, #grid') && document.activeElement;

  find('layer-list', HTMLElement).replaceChildren(...draft.layers.map(layerButton));
  find('remove-layer', HTMLElement).hidden = spot.layer === 0;
  find('shift-differs', HTMLElement).hidden = follower.strays(draft).length === 0;
  // What the user has typed stays as they typed it.
  if (drafts.writeRows(drafts.readRows(rowsField.value)) !== drafts.writeRows(rows)) {
    rowsField.value = drafts.writeRows(rows);
  }
  rowsField.rows = Math.min(Math.max(rows.length + 1, 3), 8);
  find('grid', HTMLElement).replaceChildren(...rows.flatMap(keyButtons));
  keyTools.disabled = !rows[spot.row]?.[spot.column];
  find('layer-jobs', HTMLElement).replaceChildren(...draft.layers.flatMap(layerJob));
  find('arrive-here', HTMLElement).hidden = draft.layers.length === 1;
  undo.disabled = history.length === 0;

  find('shift-field', HTMLElement).hidden = !shiftLayerOf(draft);
  shiftLasts.value = shiftLayerOf(draft)?.after_typing ? 'once' : 'locks';
  horizontal.value = draft.horizontal;
  vertical.value = draft.vertical;
  offset.value = draft.offset ? 'nearest' : 'column';
  if (focused) document.getElementById(focused.id)?.focus({ preventScroll: true });
}

/**
 * @param {drafts.Layer} shown
 * @param {number} layer
 */
function layerButton(shown, layer) {
  const made = button('', () => {
    showLayer(layer);
    listeners.onLayer();
  }, shown.name);
  made.id = `layer-${layer}`;
  made.ariaPressed = String(layer === spot.layer);
  return made;
}

/** @type {(label: string) => string} */
function captionOf(label) {
  const to = draft.layers.find(({ name }) => drafts.keyTo(name) === label);
  return to ? say('toLayer', { name: to.name }) : sayWord('job', label);
}

/**
 * Offers the job of leading to a layer, unless that is this one or Shift does so.
 * @param {drafts.Layer} to
 * @param {number} layer
 */
function layerJob(to, layer) {
  if (layer === spot.layer || to === shiftLayerOf(draft)) return [];
  const job = drafts.keyTo(to.name);
  return [Object.assign(button('', () => giveJob(job), captionOf(job)), { id: `to-layer-${layer}` })];
}

/**
 * @param {string[]} cells
 * @param {number} row
 */
function keyButtons(cells, row) {
  const { start, arrival } = draft.layers[spot.layer];
  return [...drafts.keysOf(cells)].map(({ label, column, width }) => {
    /** @param {Cell} [cell] */
    const covers = (cell) => cell?.row === row && column <= cell.column && cell.column < column + width;
    const className = classes({ token: drafts.isToken(label), start: covers(start), arrival: covers(arrival) });
    const made = button(className, () => chooseKey({ layer: spot.layer, row, column }), captionOf(label));
    made.id = `key-${row}-${column}`;
    made.ariaPressed = String(covers(spot));
    made.style.gridArea = `${row + 1} / ${column + 1} / span 1 / span ${width}`;
    return made;
  });
}

/** @type {(change: (cells: string[]) => string[]) => void} */
const editKey = (change) => edit((next) => drafts.changeKey(next, spot, change));

/** @type {(job: string) => void} */
const giveJob = (job) => editKey((cells) => cells.map(() => job));

/** @type {(id: string, listener: () => void) => void} */
const onClick = (id, listener) => find(id, HTMLElement).addEventListener('click', listener);

function offerKeyTools() {
  find('jobs', HTMLElement).prepend(...JOBS.map((job) => {
    const made = saying(`job ${job}`, button('', () => giveJob(job)));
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
    for (const layer of next.layers) layer.start = undefined;
    next.layers[spot.layer].start = { row: spot.row, column: spot.column };
  }));
  onClick('arrive-here', () => edit((next) => {
    next.layers[spot.layer].arrival = { row: spot.row, column: spot.column };
  }));
}

function offerLayers() {
  onClick('add-layer', () => edit(drafts.addLayer));
  onClick('remove-layer', () => {
    if (!confirm(say('confirmRemoveLayer', { name: draft.layers[spot.layer].name }))) return;
    edit((next) => {
      drafts.removeLayer(next, spot.layer);
      spot = { layer: 0, row: -1, column: 0 };
    });
    find('layer-0', HTMLElement).focus(); // this button has gone
  });
  onClick('remake-shift', () => edit((next) => follower.remakeStrays(next)));
}

function offerRules() {
  for (const select of [horizontal, vertical]) {
    for (const [value, phrase] of Object.entries(EDGES)) {
      const option = saying(phrase, element('option', ''));
      option.value = value;
      select.append(option);
    }
  }
  for (const select of [horizontal, vertical, offset]) {
    select.addEventListener('change', () => edit((next) => {
      next.horizontal = horizontal.value;
      next.vertical = vertical.value;
      next.offset = offset.value === 'nearest';
    }));
  }
  shiftLasts.addEventListener('change', () => edit((next) => {
    const shift = shiftLayerOf(next);
    if (shift) shift.after_typing = shiftLasts.value === 'once' ? next.layers[0].name : undefined;
  }));
}

/**
 * @param {(draft: Draft) => void} onEdit Is given the draft after each edit.
 * @param {() => void} onLayer Is called when the user turns to another layer.
 */
export function offerForm(onEdit, onLayer) {
  listeners = { onEdit, onLayer };
  rowsField.addEventListener('input', () => edit((next) => {
    next.layers[spot.layer].rows = drafts.readRows(rowsField.value);
  }));
  undo.addEventListener('click', () => {
    draft = history.pop() ?? draft;
    draw();
    onEdit(draft);
  });
  offerKeyTools();
  offerLayers();
  offerRules();
}
