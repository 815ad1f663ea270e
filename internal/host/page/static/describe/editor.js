// The device file as text, with its line numbers and its mistakes.
import { button, classes, element, find } from '../dom.js';

/** @import {Refusal} from '../api.js' */

export const file = find('file', HTMLTextAreaElement);
const gutter = find('gutter', HTMLElement);

const MOST_LINE_NUMBERS = 5000;

file.addEventListener('scroll', () => gutter.scrollTo(0, file.scrollTop));

/**
 * @param {string} content
 * @param {number} [wrongLine] 0 for a mistake that has no line.
 */
export function showFile(content, wrongLine) {
  if (file.value !== content) file.value = content;
  file.ariaInvalid = String(wrongLine !== undefined);
  gutter.replaceChildren(...content.split('\n', MOST_LINE_NUMBERS).map((_, i) => {
    return element('div', classes({ wrong: i + 1 === wrongLine }), String(i + 1));
  }));
  gutter.scrollTo(0, file.scrollTop);
}

/**
 * Marks a mistake's line, and returns its message as a button that leads there.
 * @param {Refusal} mistake
 */
export function markMistake({ message, problem }) {
  const { line = 0, column = 1 } = problem;
  showFile(file.value, line);
  return button('', () => goTo(Math.max(line, 1), column), message);
}

/**
 * @param {number} line From 1.
 * @param {number} column From 1, in code points.
 */
function goTo(line, column) {
  const lines = file.value.split('\n', line);
  const before = [...lines.pop() ?? ''].slice(0, column - 1).join('');
  const offset = [...lines, before].join('\n').length;
  file.setSelectionRange(offset, offset + 1);
  file.focus();
}

/**
 * @param {string} name
 * @param {string} content
 */
export function download(name, content = file.value) {
  const link = element('a', '');
  link.href = URL.createObjectURL(new Blob([content], { type: 'application/toml' }));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 10_000);
}
