// Check: paste a solution of the puzzle, and see where it fails.
import { button, element, update } from '../dom.js';
import { wordsFor } from '../screen.js';
import { addTab } from '../tabs.js';
import { recall, remember } from '../storage.js';
import { language, say, saying } from '../words.js';
import { Core } from './core.js';
import { drawReport } from './report.js';

/** @import {InBoth, Progress} from './core.js' */
/** @import {Report} from './report.js' */

/**
 * @typedef {object} Method How the code can be checked.
 * @property {string} [language]
 * @property {boolean} runs
 * @property {string} [harness]
 * @property {InBoth} [place]
 * @property {InBoth} [problem]
 */

const LANGUAGES = {
  py: 'Python', js: 'JavaScript', java: 'Java', cpp: 'C++', c: 'C', cs: 'C#', kt: 'Kotlin', go: 'Go',
};

/** A check has a core to itself, so that the other tabs stay quick while it runs. */
const core = new Core();

/**
 * @template {HTMLElement} T
 * @param {string} id
 * @param {T} node
 */
const withID = (id, node) => Object.assign(node, { id: `check-${id}` });

/** @type {(id: string, rows: number) => HTMLTextAreaElement} */
function codeBox(id, rows) {
  const box = Object.assign(withID(id, element('textarea', '')), { rows, wrap: 'off', spellcheck: false });
  return Object.assign(box, { autocapitalize: 'off', autocomplete: 'off', translate: false });
}

/** @type {(phrase: string, control: HTMLElement) => HTMLElement} */
const field = (phrase, control) => element('label', 'field', saying(phrase, element('span', '')), control);

/** @type {(id: string) => HTMLInputElement} */
const checkbox = (id) => Object.assign(withID(id, element('input', '')), { type: 'checkbox' });

/** @type {(phrase: string, box: HTMLInputElement) => HTMLElement} */
const option = (phrase, box) => element('label', 'option', box, saying(phrase, element('span', '')));

const code = codeBox('code', 13);
const guessed = new Option('', '');
const as = withID('language', element('select', '', guessed));
as.append(...Object.entries(LANGUAGES).map(([extension, name]) => new Option(name, extension)));
const problem = withID('problem', element('p', 'notice'));

const place = element('p', '');
const harness = Object.assign(codeBox('harness', 4), { readOnly: true });
const copy = withID('copy', saying('copy', button('', copyHarness)));
const sheet = codeBox('sheet', 3);
const sheetIsOld = withID('old-sheet', saying('sheetIsOld', element('p', 'notice')));
const sheetSteps = withID('steps', element('div', '',
  saying('sheetWhy', element('p', 'note')),
  element('ol', '',
    element('li', '', place, element('div', 'row', field('sheetCode', harness), copy)),
    saying('sheetRun', element('li', '')),
    element('li', '', field('sheetPaste', sheet), sheetIsOld))));

const [oldRule, contest, moreTime] = ['old-rule', 'contest', 'more-time'].map(checkbox);
const runOptions = element('div', '', option('contest', contest), option('moreTime', moreTime));
const start = withID('start', saying('checkIt', button('primary', check)));
const stop = withID('stop', saying('stopCheck', button('', () => running?.abort())));
const status = Object.assign(withID('status', element('p', 'note')), { role: 'status' });
const bar = element('progress', '');
const progressLine = withID('progress', element('p', 'note'));
const result = Object.assign(withID('result', element('div', '')), { tabIndex: -1 });

const panel = Object.assign(element('aside', '',
  element('div', '',
    field('pasteCode', code),
    element('div', 'row', field('codeLanguage', as)),
    problem, sheetSteps,
    element('div', 'row', start, stop),
    option('oldRule', oldRule), runOptions,
    saying('codeStaysHere', element('p', 'note'))),
  element('div', '', status, bar, progressLine, result)), { id: 'check' });

/** @type {Method} */
let method = { runs: true };
/** @type {AbortController | undefined} */
let running;
/** @type {Progress | undefined} */
let progress;
/** @type {{reports: Report[], of: string, device: string} | undefined} */
let outcome;
/** @type {(() => string) | undefined} Says why there is no outcome, in the language of the moment. */
let failure;
/** The code that was there when the sheet was pasted. A sheet says nothing of any other. */
let sheetIsOf = '';
let inspecting = new AbortController();

const request = () => ({
  code: code.value,
  as: as.value,
  sheet: sheet.value,
  old_rule: oldRule.checked,
  contest: contest.checked,
  more_time: moreTime.checked,
});

/** Finds out how the code can be checked. That runs none of it. */
async function inspect() {
  inspecting.abort();
  const { signal } = inspecting = new AbortController();
  try {
    // No signal goes with it: ending the core's worker would end Python too.
    /** @type {Method} */
    const found = code.value.trim() || as.value ? await core.ask('inspect', request()) : { runs: true };
    if (!signal.aborted) method = found;
  } catch (error) {
    failure = () => wordsFor(error);
  }
  draw();
}

async function check() {
  if (running) return;
  const { signal } = running = new AbortController();
  const asked = request();
  outcome = progress = failure = undefined;
  drawOutcome();
  draw();
  stop.focus({ preventScroll: true });
  try {
    /** @type {Report[]} */
    const reports = await core.ask('check', asked, signal, (latest) => {
      progress = latest;
      drawProgress();
    });
    outcome = { reports, of: JSON.stringify(asked), device: asked.old_rule ? 'arcade-left-wrap' : 'arcade' };
  } catch (error) {
    failure = () => (signal.aborted ? say('checkStopped') : wordsFor(error));
  }
  const isWaiting = document.activeElement === stop;
  running = undefined;
  drawOutcome();
  draw();
  if (!isWaiting) return;
  (outcome ? result : start).focus({ preventScroll: true });
  status.scrollIntoView({ block: 'start' }); // on a phone it is below the form
}

async function copyHarness() {
  harness.select(); // so that it can be copied by hand, if the browser will not
  await navigator.clipboard?.writeText(harness.value).then(() => { copy.textContent = say('harnessCopied'); }, () => {});
}

function draw() {
  guessed.text = method.language && !as.value ? say('guessed', { language: method.language }) : say('guessIt');
  update(problem, method.problem?.[language] ?? '');
  sheetSteps.hidden = !method.harness;
  runOptions.hidden = !method.runs;
  place.textContent = method.place?.[language] ?? '';
  if (harness.value !== (method.harness ?? '')) saying('copy', copy);
  harness.value = method.harness ?? '';

  sheetIsOld.hidden = !sheet.value.trim() || sheetIsOf === as.value + code.value;

  const hasInput = method.runs ? code.value.trim() : sheet.value.trim() && sheetIsOld.hidden;
  start.disabled = Boolean(running || method.problem || !hasInput);
  stop.hidden = !running;
  const isStale = outcome !== undefined && outcome.of !== JSON.stringify(request());
  result.classList.toggle('stale', isStale);
  update(status, failure?.() ?? statusOf(isStale));
  drawProgress();
}

/** @param {boolean} isStale */
function statusOf(isStale) {
  if (running) return say('checkRuns');
  if (isStale) return say('changedSince');
  return outcome ? '' : say('checkIntro');
}

function drawProgress() {
  bar.hidden = progressLine.hidden = !running;
  bar.ariaLabel = say('checkRuns');
  bar.removeAttribute('value');
  if (!progress) {
    progressLine.textContent = '';
  } else if ('said' in progress) {
    progressLine.textContent = progress.said[language];
  } else if (progress.loaded < progress.total) {
    bar.value = progress.loaded / progress.total;
    progressLine.textContent = say('loadingPython', { percent: Math.floor(100 * bar.value) });
  } else {
    progressLine.textContent = say('startingPython');
  }
}

function drawOutcome() {
  const { reports = [], device = '' } = outcome ?? {};
  result.replaceChildren(...reports.map((report) => drawReport(report, device)));
}

// A solution that takes all the memory can bring the browser's tab down, so the code is kept as it is typed.
code.value = recall().get('code') ?? '';
as.value = recall().get('code-language') ?? '';
for (const control of [code, as]) {
  control.addEventListener(control === as ? 'change' : 'input', () => {
    remember('code', code.value || undefined);
    remember('code-language', as.value);
    failure = undefined;
    draw();
    inspect();
  });
}
sheet.addEventListener('input', () => { sheetIsOf = as.value + code.value; });
for (const control of [sheet, oldRule, contest, moreTime]) control.addEventListener('input', draw);

async function show() {
  drawOutcome();
  draw();
  if (!running) await inspect();
}

addTab({ name: 'check', panel, parts: [], show, fail: show });
