// Draws the verdict on a solution. The core has worded it, just as for the command.
import { button, element } from '../dom.js';
import { visit } from '../state.js';
import { language, say } from '../words.js';

/**
 * @typedef {object} Paragraph
 * @property {'heading' | 'prose' | 'figure' | 'spoiler'} kind
 * @property {string} [label]
 * @property {string} text
 *
 * @typedef {object} Report
 * @property {number} [line] Where the solution starts, if the code has several.
 * @property {string} [verdict]
 * @property {string} [name]
 * @property {{en: Paragraph[], ko: Paragraph[]}} paragraphs
 */

/**
 * @param {Report} report
 * @param {string} device The one whose rule it was judged by.
 */
export function drawReport({ line, verdict = 'none', name, paragraphs }, device) {
  // A terminal shows the end of a report, and a page its start. So here the likely mistake follows the answers.
  const all = [...paragraphs[language]];
  const mistake = all.findIndex(({ label }) => label);
  if (mistake >= 0) all.splice(2, 0, ...all.splice(mistake, 1));

  const section = element('section', 'report', ...all.map(drawParagraph));
  section.dataset.verdict = verdict;
  if (line) section.prepend(element('h2', '', say('solutionAt', { line })));
  if (name) {
    section.append(button('primary', () => {
      visit({ tab: 'understand', device, text: name });
      scrollTo(0, 0);
    }, say('understandName', { name: name.length > 20 ? `${name.slice(0, 19)}…` : name })));
  }
  return section;
}

/** @param {Paragraph} paragraph */
function drawParagraph({ kind, label, text }) {
  if (kind === 'heading') return element('h3', '', text);
  if (kind === 'figure') return element('pre', '', text);
  if (kind === 'spoiler') return element('details', '', element('summary', '', label ?? ''), element('p', '', text));
  return element('p', '', ...(label ? [element('b', '', label), ' '] : []), text);
}
