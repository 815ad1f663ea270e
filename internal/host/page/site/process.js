// Runs a learner's code in a worker of its own, which stands for a process.
//
// JavaScript gets a new worker for each job. Python takes seconds to load, so
// its worker is used again, unless it had to be ended.

/** @import {Progress} from './core.js' */

/**
 * @typedef {object} Job
 * @property {'Python' | 'JavaScript'} language
 * @property {'compile' | 'function' | 'program'} task
 * @property {string} file The name that errors are to give the code.
 * @property {string} code
 * @property {string} driver Python's.
 * @property {string} function As that driver takes it.
 * @property {boolean} isModule
 * @property {string[]} names For a function.
 * @property {'shared' | 'reload' | 'strict'} mode
 * @property {string} input For a program.
 * @property {number} most The bytes that a program may print.
 *
 * @typedef {object} End
 * @property {number} status
 * @property {string} stdout
 * @property {boolean} [flooded]
 * @property {boolean} [reusable] The worker can take another job.
 *
 * @typedef {string | {stderr: string} | {end: End}} Output A string is a line of the driver's answers.
 */

/** How long a worker has to stop by itself. */
const PATIENCE_MS = 150;

/** @type {Map<string, Promise<Blob>>} The site's files are fetched once, however many workers need them. */
const downloads = new Map();

/**
 * @param {string} path
 * @param {(bytes: number) => void} [onData]
 */
function download(path, onData) {
  async function read() {
    const response = await fetch(new URL(path, import.meta.url));
    if (!response.ok || !response.body) throw new Error(`${path}: ${response.status}`);
    const counter = new TransformStream({
      transform(chunk, output) {
        onData?.(chunk.length);
        output.enqueue(chunk);
      },
    });
    return new Response(response.body.pipeThrough(counter)).blob();
  }
  const blob = downloads.get(path) ?? read();
  downloads.set(path, blob);
  blob.catch(() => downloads.delete(path));
  return blob;
}

/**
 * Starts a worker, and waits until it is ready. It is made from a blob, which keeps it under the page's policy.
 * @param {string} path
 * @param {Record<string, Blob>} [files]
 */
async function startWorker(path, files) {
  const script = URL.createObjectURL(new Blob([await download(path)], { type: 'text/javascript' }));
  const worker = new Worker(script, { type: 'module' });
  try {
    if (files) worker.postMessage({ files });
    await new Promise((resolve, reject) => {
      worker.onmessage = resolve;
      worker.onerror = (event) => {
        event.preventDefault(); // or it would count as an error of the core
        worker.terminate();
        reject(new Error(event.message));
      };
    });
    return worker;
  } finally {
    URL.revokeObjectURL(script);
  }
}

/** @type {Worker | undefined} */
let idlePython;

/** @param {(progress: Progress) => void} report */
async function startPython(report) {
  /** @type {Record<string, number>} */
  const sizes = JSON.parse(await (await download('../python/sizes.json')).text());
  const total = Object.values(sizes).reduce((sum, size) => sum + size);
  let loaded = 0;
  const files = await Promise.all(Object.keys(sizes).map(async (name) => [
    name,
    await download(`../python/${name}`, (bytes) => report({ loaded: loaded += bytes, total })),
  ]));
  report({ loaded: total, total });
  return startWorker('python-worker.js', Object.fromEntries(files));
}

/**
 * @param {Job} job
 * @param {(progress: Progress) => void} report
 */
export async function startProcess(job, report) {
  if (job.language === 'JavaScript') return new Process(await startWorker('javascript-worker.js'), job);
  const worker = idlePython ?? await startPython(report);
  idlePython = undefined;
  return new Process(worker, job);
}

/** What cmd/joyspell-wasm sees of a job. */
class Process {
  #worker;
  #answers = '';
  /** @type {(end: End) => void} */
  #resolve = () => {};

  stderr = '';
  hasEnded = false;
  /** @type {Promise<End>} */
  ended = new Promise((resolve) => { this.#resolve = resolve; });

  /**
   * @param {Worker} worker
   * @param {Job} job
   */
  constructor(worker, job) {
    this.#worker = worker;
    worker.onmessage = (/** @type {MessageEvent<Output>} */ { data }) => {
      if (typeof data === 'string') this.#answers += `${data}\n`;
      else if ('stderr' in data) this.stderr = data.stderr;
      else this.#end(data.end);
    };
    worker.onerror = (event) => {
      event.preventDefault();
      this.stderr = event.message;
      this.#end({ status: 1, stdout: '' });
    };
    worker.postMessage({ job });
  }

  takeAnswers() {
    const answers = this.#answers;
    this.#answers = '';
    return answers;
  }

  async stop() {
    if (!this.hasEnded) this.#worker.postMessage({ stop: true });
    const timer = setTimeout(() => this.#end({ status: 1, stdout: '' }), PATIENCE_MS);
    return this.ended.finally(() => clearTimeout(timer));
  }

  /** @param {End} end */
  #end(end) {
    if (this.hasEnded) return;
    this.hasEnded = true;
    this.#worker.onmessage = null;
    if (end.reusable) idlePython = this.#worker;
    else this.#worker.terminate();
    this.#resolve(end);
  }
}
