// The page's language, and the phrases that every tab shares. Each tab has a phrasebook of its own.
import { recall, remember } from './storage.js';

/** @typedef {[english: string, korean: string]} Phrase A {name} in it is filled in when it is said. */

/** @type {'en' | 'ko'} */
export let language = (recall().get('language') ?? navigator.language).startsWith('ko') ? 'ko' : 'en';

/** @type {Map<string, Phrase>} Those of every phrasebook. An element names one in data-say or data-label. */
export const phrases = new Map();

/**
 * Adds phrases to the page, and returns the function that says them.
 * @template {string} Name
 * @param {Record<Name, Phrase>} book
 * @returns {(name: Name, values?: Record<string, string | number>) => string}
 */
export function phrasebook(book) {
  for (const [name, phrase] of Object.entries(book)) {
    if (phrases.has(name)) throw new Error(`two phrases are called ${name}`);
    phrases.set(name, phrase);
  }
  return sayNamed;
}

/**
 * Says a phrase of any book, for a name that is not known until the page runs.
 * @param {string} name
 * @param {Record<string, string | number>} [values]
 */
export function sayNamed(name, values = {}) {
  const phrase = phrases.get(name);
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
  return phrases.has(name) ? sayNamed(name) : word;
}

export const say = phrasebook({
  tagline: ['The fewest presses that spell it.', '가장 적게 눌러 입력하는 법.'],
  parts: ['Parts of the page', '페이지 구성'],
  device: ['Device', '기기'],
  ownDevices: ['Your own', '내 기기'],
  puzzles: ['The puzzle', '조이스틱 문제'],
  keyboards: ['On-screen keyboards', '화면 키보드'],
  wheels: ['Wheels', '글자를 돌려 고르는 휠'],
  screen: ['The device’s screen', '기기 화면'],
  pad: ['Buttons', '버튼'],
  enterName: ['Enter your name', '이름을 입력하세요'],
  enterText: ['Enter your text', '텍스트를 입력하세요'],
  typeSomething: ['Type something here.', '여기에 글자를 입력해 보세요.'],
  emptyFile: ['A device file starts with: format = 1', '기기 파일의 첫 줄은 format = 1입니다.'],
  offline: ['The server does not answer. Is joyspell still running?', '서버가 응답하지 않습니다. joyspell이 실행 중인가요?'],
  presses: ['Presses', '조작 횟수'],
  cost: ['Cost', '비용'],
  par: ['Par', '최소'],
  bestFound: ['Best found', '찾은 최선'],
  you: ['You', '나'],

  blank: ['blank', '빈칸'],
  onSlot: ['{text}. Slot {slot}: {char}.', '{text}. {slot}번째 칸: {char}.'],
  onKey: ['{text}. On {key}, layer {layer}.', '{text}. {layer} 레이어의 {key} 키.'],
  caretAt: ['The caret follows character {at}.', '캐럿은 {at}번째 글자 뒤에 있습니다.'],
  submitted: ['{text}, submitted.', '{text}, 제출했습니다.'],

  'button up': ['up', '위'],
  'button down': ['down', '아래'],
  'button left': ['left', '왼쪽'],
  'button right': ['right', '오른쪽'],
  hold: ['HOLD {button}', '{button} 길게'],
  'key SPACE': ['SPACE', '공백'],
  'key DEL': ['DEL', '삭제'],
  'key CLEAR': ['CLEAR', '비우기'],
  'key SUBMIT': ['SUBMIT', '제출'],
  'key SHIFT': ['SHIFT', '시프트'],
  'key CAPS': ['CAPS', '대문자'],
  'key SYMBOLS': ['SYMBOLS', '기호'],
  'key SWITCH': ['SWITCH', '전환'],
  'key NEXT': ['NEXT', '다음'],
  'key PREVIOUS': ['PREVIOUS', '이전'],
});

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
