// Asks which layer a keyboard shows at first, if it remembers its layer.
import { find } from './dom.js';
import { change } from './state.js';
import { say } from './words.js';

const field = find('layer-field', HTMLElement);
const layers = find('layer', HTMLSelectElement);

layers.addEventListener('change', () => change({ layer: layers.value }));

/**
 * @param {import('./stage.js').Scene} scene
 * @param {HTMLElement} after Where the question goes, in the open tab.
 */
export function offerLayers({ device, layer = '' }, after) {
  if (after.nextElementSibling !== field) after.after(field); // moving it would take its focus
  field.hidden = !device.remembers_layer && !layer;
  layers.replaceChildren(new Option(say('asAtFirst'), ''), ...(device.layers ?? []).map((name) => new Option(name)));
  layers.value = layer;
}

export function hideLayers() {
  field.hidden = true;
}
