// The core, as WebAssembly in a worker. It answers what the server would.
import { Refusal } from '../api.js';
import { language, say } from '../words.js';

/**
 * @typedef {{en: string, ko: string}} InBoth
 * @typedef {{said: InBoth} | {loaded: number, total: number}} Progress Of a check, or of loading Python.
 * @typedef {{ok: boolean, text: string}} Reply
 */

/** A busy core hears nothing. If a request is cancelled and goes on this long, its worker is ended. */
const PATIENCE_MS = 200;

/** @type {Promise<WebAssembly.Module> | undefined} */
let compiled;

async function compile() {
  const response = await fetch(new URL('core.wasm', import.meta.url));
  return WebAssembly.compile(await response.arrayBuffer()); // whatever type the server gives it
}

// A worker from a blob is under the page's security policy. One from a file would be under none.
const script = URL.createObjectURL(new Blob(
  [`import ${JSON.stringify(new URL('core-worker.js', import.meta.url))};`], { type: 'text/javascript' }));

async function startWorker() {
  try {
    const module = await (compiled ??= compile());
    const worker = new Worker(script, { type: 'module' });
    worker.postMessage({ module });
    await new Promise((resolve, reject) => Object.assign(worker, { onmessage: resolve, onerror: reject }));
    return worker;
  } catch {
    compiled = undefined;
    throw new Refusal({ error: say('coreDidNotLoad'), code: 'not_loaded' });
  }
}

export class Core {
  /** @type {Worker | undefined} */
  #worker;
  /** @type {Promise<unknown>} It takes one request at a time. */
  #last = Promise.resolve();

  /**
   * @template T
   * @param {string} route
   * @param {object} [body]
   * @param {AbortSignal} [signal]
   * @param {(progress: Progress) => void} [onProgress]
   * @returns {Promise<T>}
   */
  async ask(route, body = {}, signal = undefined, onProgress = undefined) {
    const request = { route, language, body: JSON.stringify(body) };
    const turn = this.#last.then(async () => {
      this.#worker ??= await startWorker();
      signal?.throwIfAborted();
      this.#worker.postMessage({ request });
      return this.#reply(this.#worker, signal, onProgress);
    });
    this.#last = turn.catch(() => {});

    const reply = await turn;
    signal?.throwIfAborted();
    if (!reply) throw new Refusal({ error: say('coreStopped'), code: 'stopped' });
    if (!reply.ok) throw new Refusal(JSON.parse(reply.text));
    return JSON.parse(reply.text);
  }

  /**
   * @param {Worker} worker
   * @param {AbortSignal} [signal]
   * @param {(progress: Progress) => void} [onProgress]
   * @returns {Promise<Reply | undefined>} Nothing if the worker had to be ended.
   */
  async #reply(worker, signal, onProgress) {
    const answered = new AbortController();
    let timer = 0;
    /** @type {Reply | undefined} */
    const reply = await new Promise((resolve) => {
      worker.onmessage = ({ data }) => (data.progress ? onProgress?.(data.progress) : resolve(data.reply));
      worker.onerror = () => resolve(undefined);
      signal?.addEventListener('abort', () => {
        worker.postMessage({ cancel: true });
        timer = setTimeout(resolve, PATIENCE_MS);
      }, { signal: answered.signal });
    });
    answered.abort();
    clearTimeout(timer);
    if (!reply) {
      worker.terminate();
      this.#worker = undefined;
    }
    return reply;
  }
}
