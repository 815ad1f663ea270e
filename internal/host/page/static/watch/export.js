// Copying a plan in any format, or a link to it.
import * as api from '../api.js';
import { find } from '../dom.js';
import { wordsFor } from '../screen.js';
import { share } from '../state.js';
import { say, symbol } from '../words.js';

/** @import {Scene} from '../stage.js' */

const form = find('exports', HTMLFieldSetElement);
const format = find('format', HTMLSelectElement);
const entity = find('entity', HTMLInputElement);
const integration = find('integration', HTMLSelectElement);
const broadlinkDevice = find('broadlink-device', HTMLInputElement);
const script = find('script', HTMLTextAreaElement);
const status = find('copied', HTMLElement);

/** The controls, by the name of the request's field that each fills. */
const controls = new Map(Object.entries({ export: format, entity, integration, broadlink_device: broadlinkDevice }));

/** The export on show or on its way. It ends as soon as anything that it was made from changes. */
let current = new AbortController();

for (const control of controls.values()) {
  control.addEventListener(control instanceof HTMLSelectElement ? 'change' : 'input', () => {
    forget();
    find('home-assistant', HTMLElement).hidden = format.value !== 'home-assistant';
    find('broadlink', HTMLElement).hidden = integration.value !== 'broadlink';
  });
}

function forget() {
  current.abort();
  current = new AbortController();
  script.value = '';
  script.hidden = true;
  status.textContent = '';
  for (const control of controls.values()) control.ariaInvalid = null;
}

/**
 * @param {Scene} scene
 * @param {api.Plan} plan
 */
export function offerExports(scene, plan) {
  const { catalogue, signal } = scene;
  if (format.length === 0) {
    format.append(...['keys', 'json', ...catalogue.exports].map((name) => new Option(name)));
    integration.append(...catalogue.integrations.map((name) => new Option(name)));
  }
  find('copy', HTMLElement).addEventListener('click', () => copyExport(scene, plan), { signal });
  find('share', HTMLElement).addEventListener('click', () => {
    forget();
    copy(share(), say('linkCopied'), '');
  }, { signal });

  form.disabled = false;
  signal.addEventListener('abort', () => {
    form.disabled = true;
    forget();
  });
}

/**
 * @param {Scene} scene
 * @param {api.Plan} plan
 */
async function copyExport({ source, text }, plan) {
  forget();
  const { signal } = current;
  if (format.value === 'json') return copy(`${JSON.stringify(plan)}\n`, say('copied'), '');
  if (format.value === 'keys') {
    return copy(plan.steps.map(({ button, count }) => `${button}\n`.repeat(count)).join(''), say('copied'), '');
  }
  try {
    const exported = await api.script({ ...source, text, layer: plan.layer, ...chosenFormat() }, signal);
    await copy(exported.script, say('copied'), whyScriptDiffers(exported, plan));
  } catch (error) {
    if (!signal.aborted) showError(error);
  }
}

/** @returns {api.Format} */
function chosenFormat() {
  if (format.value !== 'home-assistant') return { export: format.value };
  return {
    export: format.value,
    entity: entity.value,
    integration: integration.value,
    broadlink_device: integration.value === 'broadlink' ? broadlinkDevice.value : '',
  };
}

/**
 * Explains a script that cannot be the plan on show, or returns ''.
 * @param {api.Export} exported
 * @param {api.Plan} plan
 */
function whyScriptDiffers({ presses, lacking = [] }, plan) {
  const missed = lacking.filter((name) => plan.steps.some((step) => step.button === name));
  if (missed.length === 0) return '';
  return say('formatLacks', { buttons: missed.map(symbol).join(', '), presses, shown: plan.presses });
}

/**
 * Names the control at fault as the page labels it, and marks it.
 * @param {unknown} error
 */
function showError(error) {
  const problem = error instanceof api.Refusal ? error.problem : undefined;
  const control = controls.get(problem?.field ?? '');
  const label = control?.labels?.[0].firstElementChild?.textContent;
  const reason = problem?.translated_reason ?? problem?.reason;
  status.textContent = label && reason ? `${label}: ${reason}` : wordsFor(error);
  if (control) control.ariaInvalid = 'true';
}

/**
 * @param {string} text
 * @param {string} done What to say once it is on the clipboard.
 * @param {string} caveat What to say either way.
 */
async function copy(text, done, caveat) {
  const { signal } = current;
  script.value = text;
  script.hidden = false;
  let outcome = done;
  try {
    await navigator.clipboard.writeText(text);
  } catch { // there is no clipboard over plain HTTP, as on a phone
    script.select();
    outcome = say('copyByHand');
  }
  if (!signal.aborted) status.textContent = `${outcome} ${caveat}`.trim();
}
