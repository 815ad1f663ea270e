// Says the page's phrases in its language. They come from the catalogue, in package words.
import { phrases } from './phrases.js';
import { recall, remember } from './storage.js';

/** @typedef {typeof phrases} Phrases By name, each in English and in Korean. */

/**
 * @template {string} Text
 * @typedef {Text extends `${string}{${infer Blank}}${infer Rest}` ? Blank | BlanksOf<Rest> : never} BlanksOf
 * The names that a text has in braces.
 */

/**
 * @template {string} Text
 * @typedef {[BlanksOf<Text>] extends [never] ? [] : [Record<BlanksOf<Text>, string | number>]} ValuesFor
 */

const phrasesByName = new Map(Object.entries(phrases));

/** @type {'en' | 'ko'} */
export let language = (recall().get('language') ?? navigator.language).startsWith('ko') ? 'ko' : 'en';

/**
 * Says a phrase. The type checker knows each phrase's name, and the values that it needs.
 * @template {keyof Phrases} Name
 * @param {Name} name
 * @param {ValuesFor<Phrases[Name][0]>} values
 */
export function say(name, ...values) {
  return sayNamed(name, ...values);
}

/**
 * Says a phrase whose name is not known until the page runs. An element names one in data-say or data-label.
 * @param {string} name
 * @param {Record<string, string | number>} [values]
 */
export function sayNamed(name, values = {}) {
  const phrase = phrasesByName.get(name);
  if (!phrase) throw new Error(`no phrase is called ${name}`);
  const [english, korean] = phrase;
  return (language === 'ko' ? korean : english).replace(/\{(\w+)\}/g, (_, key) => String(values[key]));
}

/**
 * Says a word from the server by the phrase "SUBJECT WORD". With no such phrase it stays as it is.
 * @param {string} subject
 * @param {string} word
 */
export function sayWord(subject, word) {
  const name = `${subject} ${word}`;
  return phrasesByName.has(name) ? sayNamed(name) : word;
}

export function switchLanguage() {
  language = language === 'ko' ? 'en' : 'ko';
  remember('language', language);
}

/** Fills in the page's fixed words. */
export function translate() {
  document.documentElement.lang = language;
  for (const node of document.querySelectorAll('[data-say]')) {
    node.textContent = sayNamed(node.getAttribute('data-say') ?? '');
  }
  for (const node of document.querySelectorAll('[data-label]')) {
    node.ariaLabel = sayNamed(node.getAttribute('data-label') ?? '');
  }
}

/**
 * Gives an element a phrase as its text, now and whenever the language changes.
 * @template {HTMLElement} T
 * @param {string} name
 * @param {T} node
 */
export function saying(name, node) {
  node.dataset.say = name;
  node.textContent = sayNamed(name);
  return node;
}

const arrows = new Map([['up', '↑'], ['down', '↓'], ['left', '←'], ['right', '→']]);

/** The buttons that are arrows. */
export const ARROWS = [...arrows.keys()];

/** This makes a button's name into that of its long press. */
export const LONG = 'long-';

/**
 * Returns how a button is shown.
 * @param {string} button
 * @returns {string}
 */
export function symbol(button) {
  if (button.startsWith(LONG)) return say('hold', { button: symbol(button.slice(LONG.length)) });
  return arrows.get(button) ?? button.toUpperCase();
}

/** @type {(button: string) => string} How a button is read out. */
export const spoken = (button) => (arrows.has(button) ? sayWord('button', button) : symbol(button));

/** @type {(step: {button: string, count: number}) => string} */
export const stepSymbol = ({ button, count }) => (count > 1 ? `${symbol(button)}×${count}` : symbol(button));
