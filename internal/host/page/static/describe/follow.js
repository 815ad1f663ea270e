// What follows a key when its row is edited: its twins on the layers of capitals, and the cursor's start and arrival.
//
// A key is often gone for a moment while its row is retyped. So what followed it is remembered, and comes back with it.
import { SHIFT, SHIFT_LAYER, keyTo, writeRows } from './draft.js';

/** @import {Draft, Layer} from './draft.js' */

/**
 * @typedef {object} Twin How a layer follows the first one.
 * @property {boolean} flips Its letters are in the other case.
 * @property {Map<string, string>} labels What it has in the place of each key, by that key's name.
 */

/** @type {(draft: Draft) => Layer | undefined} */
export const shiftLayerOf = ({ layers }) => layers.slice(1).find(({ name }) => name === SHIFT_LAYER);

/** @type {(a: Layer, b: Layer) => boolean} */
const haveOneShape = (a, b) => a.rows.map((row) => row.length).join() === b.rows.map((row) => row.length).join();

/** @type {(draft: Draft) => boolean} */
const hasShiftKey = (draft) => draft.layers.some((layer) => {
  return layer !== shiftLayerOf(draft) && layer.rows.flat().some((label) => [SHIFT, keyTo(SHIFT_LAYER)].includes(label));
});

/** @param {string} label */
function otherCase(label) {
  const other = label === label.toLowerCase() ? label.toUpperCase() : label.toLowerCase();
  return label.length === 1 && other.length === 1 ? other : label;
}

/**
 * Names each cell by its label, and by how many cells before it have the same.
 * @param {Layer} layer
 */
function namesOf({ rows }) {
  /** @type {Map<string, number>} */
  const seen = new Map();
  return rows.map((row) => row.map((label) => {
    seen.set(label, (seen.get(label) ?? 0) + 1);
    return `${label} ${seen.get(label)}`;
  }));
}

/** A Follower goes with one device for as long as it is in the form. */
export class Follower {
  /** @type {Map<string, Twin>} By the layer's name. */
  #twins = new Map([[SHIFT_LAYER, { flips: true, labels: new Map() }]]);
  /** @type {Layer | undefined} The shift layer, while there is no key for it. */
  #idleShift;
  /** @type {Map<string, string>} The key that each layer's start or arrival was on, while that key is gone. */
  #lostKeys = new Map();

  /**
   * Brings a draft up to date after an edit.
   * @param {Draft} before
   * @param {Draft} draft
   */
  follow(before, draft) {
    for (const old of before.layers.slice(1)) {
      const layer = draft.layers.find(({ name }) => name === old.name);
      const isUntouched = layer && writeRows(layer.rows) === writeRows(old.rows);
      if (this.#study(before.layers[0], old) && isUntouched) this.#remake(draft, layer);
    }
    this.#followShiftKey(before, draft);
    for (const layer of draft.layers) {
      const old = before.layers.find(({ name }) => name === layer.name);
      for (const mark of /** @type {const} */ (['start', 'arrival'])) {
        if (old) this.#followMark(old, layer, mark, draft);
      }
    }
  }

  /**
   * Returns the layers that cannot follow, because their rows have another shape than the first's.
   * @param {Draft} draft
   */
  strays({ layers: [first, ...others] }) {
    return others.filter((layer) => this.#twins.has(layer.name) && !haveOneShape(first, layer));
  }

  /** @param {Draft} draft */
  remakeStrays(draft) {
    for (const layer of this.strays(draft)) this.#remake(draft, layer);
  }

  /**
   * Notes how a layer follows the first, and reports whether it does.
   * The shift layer does, and so does any that has most of the same letters in the same places.
   * @param {Layer} first
   * @param {Layer} layer
   */
  #study(first, layer) {
    if (!haveOneShape(first, layer)) return false;
    const [ours, theirs] = [first.rows.flat(), layer.rows.flat()];
    const letters = ours.flatMap((label, i) => (otherCase(label) === label ? [] : [[label, theirs[i]]]));
    const same = letters.filter(([a, b]) => a === b).length;
    const flipped = letters.filter(([a, b]) => otherCase(a) === b).length;
    if (!this.#twins.has(layer.name) && 2 * (same + flipped) <= letters.length) return false;

    const twin = this.#twins.get(layer.name) ?? { flips: flipped >= same, labels: new Map() };
    this.#twins.set(layer.name, twin);
    for (const [i, name] of namesOf(first).flat().entries()) twin.labels.set(name, theirs[i]);
    return true;
  }

  /**
   * @param {Draft} draft
   * @param {Layer} layer
   */
  #remake({ layers: [first] }, layer) {
    const { flips = true, labels = new Map() } = this.#twins.get(layer.name) ?? {};
    const names = namesOf(first);
    layer.rows = first.rows.map((row, r) => row.map((label, c) => {
      return labels.get(names[r][c]) ?? labels.get(`${label} 1`) ?? (flips ? otherCase(label) : label);
    }));
  }

  /**
   * The shift layer comes with its key, and goes with it unless the user has given it keys of its own.
   * @param {Draft} before
   * @param {Draft} draft
   */
  #followShiftKey(before, draft) {
    const [first] = draft.layers;
    const shift = shiftLayerOf(draft);
    const capitals = writeRows(first.rows.map((row) => row.map(otherCase)));
    if (!shift && hasShiftKey(draft) && first.name !== SHIFT_LAYER) {
      const added = { ...this.#idleShift ?? { name: SHIFT_LAYER, rows: [], after_typing: first.name } };
      this.#remake(draft, added);
      draft.layers.push(added);
    } else if (shift && hasShiftKey(before) && !hasShiftKey(draft) && writeRows(shift.rows) === capitals) {
      this.#idleShift = shift;
      draft.layers = draft.layers.filter((layer) => layer !== shift);
    }
  }

  /**
   * Keeps a layer's start or arrival on its key. If that key is only relabelled, it keeps its place.
   * @param {Layer} old
   * @param {Layer} layer
   * @param {'start' | 'arrival'} mark
   * @param {Draft} draft
   */
  #followMark(old, layer, mark, draft) {
    const id = `${mark} ${layer.name}`;
    const was = old[mark];
    const isChosenAnew = JSON.stringify(layer[mark]) !== JSON.stringify(was);
    if (isChosenAnew || (mark === 'start' && draft.layers.some((other) => other.start))) this.#lostKeys.delete(id);
    const key = was ? namesOf(old)[was.row]?.[was.column] : this.#lostKeys.get(id);
    if (isChosenAnew || !key) return;

    const names = namesOf(layer);
    const row = names.findIndex((each) => each.includes(key));
    if (row >= 0) {
      layer[mark] = { row, column: names[row].indexOf(key) };
    } else if (was && !haveOneShape(old, layer)) {
      layer[mark] = undefined;
      this.#lostKeys.set(id, key);
    }
  }
}
