// Runs one JavaScript job for process.js, with as much of Node as solutions use.
// It is started from a blob, so it can import nothing by a relative path.

/** @import {Job} from './process.js' */
/** @typedef {(name: string) => unknown} Solution */

// The solution shares this scope's globals, and may replace any of them.
const post = postMessage.bind(globalThis);
const later = setTimeout.bind(globalThis);
const nextTask = () => new Promise((resolve) => { later(resolve); });

/** @type {Job} */
let job;
let stdout = '';

/**
 * Ends the job. process.js then ends the worker.
 * @param {number} status
 * @param {string} [stderr]
 * @returns {never}
 */
function exit(status, stderr = '') {
  post({ stderr });
  post({ end: { status, stdout, flooded: stdout.length >= job.most } });
  throw new Error('the process has ended'); // whatever still runs is not heard
}

/** @param {string} text */
function print(text) {
  if (job.task !== 'program') return;
  stdout += text;
  if (stdout.length >= job.most) exit(1);
}

/**
 * Writes a value much as Node does.
 * @param {unknown} value
 * @returns {string}
 */
function inspect(value, depth = 0) {
  if (typeof value === 'string') return `'${value}'`;
  if (typeof value === 'bigint') return `${value}n`;
  if (Array.isArray(value) && value.length === 0) return '[]';
  if (Array.isArray(value) && depth < 2) {
    return `[ ${value.slice(0, 100).map((item) => inspect(item, depth + 1)).join(', ')} ]`;
  }
  return value instanceof Object ? Object.prototype.toString.call(value) : String(value);
}

/** @param {unknown} error */
function trace(error) {
  const stack = error instanceof Error ? error.stack ?? '' : '';
  return [String(error), ...stack.split('\n').filter((line) => line.includes(job.file))].join('\n');
}

/** Standard input, as a stream and as readline gives it. */
class Input {
  /** @type {[string, (data?: string) => void][]} */
  #listeners = [];
  #lines = job.input.split('\n').slice(0, -1);
  #closed = false;

  /** @type {(event: string, listener: (data?: string) => void) => Input} */
  on(event, listener) {
    this.#listeners.push([event, listener]);
    return this;
  }

  /** @type {(prompt: string, listener: (line?: string) => void) => void} */
  question(prompt, listener) {
    print(prompt);
    if (this.#lines.length > 0) queueMicrotask(() => listener(this.#lines.shift()));
  }

  close() {
    if (!this.#closed) {
      this.#closed = true;
      this.#emit('close');
    }
  }

  setEncoding() { return this; }
  resume() { return this; }
  async* [Symbol.asyncIterator]() { while (this.#lines.length > 0) yield this.#lines.shift(); }

  /** Gives the listeners all that there is. */
  flow() {
    this.#emit('data', job.input);
    for (const line of this.#lines) if (!this.#closed) this.#emit('line', line);
    this.#emit('end');
    this.close();
  }

  /** @type {(event: string, data?: string) => void} */
  #emit(event, data) {
    for (const [wanted, listener] of this.#listeners) if (wanted === event) listener(data);
  }
}

function makeAssert() {
  /** @type {(holds: unknown, claim?: string) => void} */
  function ok(holds, claim = 'the value is falsy') {
    if (!holds) throw Object.assign(new Error(claim), { name: 'AssertionError' });
  }
  /** @type {(a: unknown, b: unknown) => void} */
  const equal = (a, b) => ok(a == b, `${inspect(a)} == ${inspect(b)}`);
  /** @type {(a: unknown, b: unknown) => void} */
  const same = (a, b) => ok(inspect(a) === inspect(b), `${inspect(a)} === ${inspect(b)}`);
  return Object.assign(ok, { ok, equal, deepEqual: same, strictEqual: same, deepStrictEqual: same, strict: ok });
}

/** Makes the globals that Node has, and returns standard input. */
function imitateNode() {
  const stdin = new Input();
  const process = {
    stdin: Object.assign(stdin, { fd: 0 }),
    stdout: { write: print },
    stderr: { write() {} },
    exit: (status = 0) => exit(status),
    platform: 'linux',
    argv: [],
    env: {},
  };
  const fs = {
    /** @param {string | number} path */
    readFileSync(path) {
      if (path !== 0 && path !== '/dev/stdin') throw new Error(`ENOENT: no such file or directory, open '${path}'`);
      return job.input;
    },
  };
  const assert = makeAssert();
  const modules = new Map(Object.entries({
    fs, process, assert, 'assert/strict': assert, readline: { createInterface: () => stdin },
  }));
  /** @param {string} name */
  function require(name) {
    const found = modules.get(name.replace(/^node:/, ''));
    if (!found) throw new Error(`Cannot find module '${name}'`);
    return found;
  }

  const module = { exports: {} };
  require.main = job.task === 'program' ? module : undefined;
  Object.assign(globalThis, { process, require, module, exports: module.exports, global: globalThis });
  // A solution may use these as variables without declaring them.
  for (const name of ['name', 'location', 'origin']) {
    Object.defineProperty(globalThis, name, { value: undefined, writable: true });
  }
  for (const method of Object.keys(console)) Object.assign(console, { [method]() {} });
  if (job.task === 'program') {
    console.log = (...values) => print(`${values.map((v) => (typeof v === 'string' ? v : inspect(v))).join(' ')}\n`);
  }
  return stdin;
}

/** @returns {() => Promise<void> | void} The code as a function, with every line where it was. */
function compile() {
  const start = job.isModule ? 'async function () { "use strict"; ' : 'function () { ';
  return (0, eval)(`(${start}${job.code}\n})\n//# sourceURL=${job.file}`);
}

/** @type {(() => Solution) | undefined} The code of a function starts with a call of joyspellOffer. */
let find;
Object.assign(globalThis, { joyspellOffer: (/** @type {() => Solution} */ finder) => { find = finder; } });

/** @param {() => Promise<void> | void} topLevel */
async function load(topLevel) {
  try {
    await topLevel();
  } catch (error) {
    if (job.mode === 'strict') throw error;
    try {
      return find?.() ?? exit(1, trace(error));
    } catch { // it is declared after the line that threw
      throw error;
    }
  }
  return find?.() ?? exit(1);
}

/** @param {() => Promise<void> | void} topLevel */
async function answerNames(topLevel) {
  let solution = await load(topLevel);
  let crashed = false;
  post('ready');
  for (const name of job.names) {
    try {
      const result = solution(name);
      post(Number.isInteger(result) ? String(result) : `!${inspect(result).slice(0, 200).replaceAll('\n', ' ')}`);
    } catch (error) {
      post(`?${crashed ? '' : trace(error).replaceAll('\n', '\r')}`);
      crashed = true;
    }
    if (job.mode === 'reload') solution = await load(topLevel);
  }
}

/**
 * @param {() => Promise<void> | void} topLevel
 * @param {Input} stdin
 */
async function runProgram(topLevel, stdin) {
  const finished = topLevel();
  await nextTask();
  stdin.flow();
  await finished;
  await nextTask();
}

addEventListener('error', (event) => {
  event.preventDefault();
  // An error of syntax has no stack. Only this event knows its line.
  const place = job.task === 'compile' ? `${job.file}:${event.lineno}\n` : '';
  exit(1, place + trace(event.error));
});
addEventListener('unhandledrejection', (event) => {
  event.preventDefault();
  exit(1, trace(event.reason));
});
addEventListener('message', ({ data }) => {
  job = data.job;
  const stdin = imitateNode();
  const topLevel = compile();
  if (job.task === 'compile') exit(0);
  (job.task === 'program' ? runProgram(topLevel, stdin) : answerNames(topLevel)).then(() => exit(0));
}, { once: true });
post({ ready: true });
