// The worker that runs cmd/joyspell-wasm. It passes on the page's requests, and starts solutions for it.
import './wasm_exec.js';
import { startProcess } from './process.js';

/** @import {Progress} from './core.js' */

/** @typedef {{route: string, language: string, body: string, ended: Promise<null>}} Request */

/** @type {(request: Request) => void} */
let deliver = () => {};
/** @type {(value: null) => void} Tells the core that nobody waits for the request any more. */
let end = () => {};
let isReady = false;

/** @param {Progress} progress */
const report = (progress) => postMessage({ progress });

Object.assign(globalThis, {
  joyspellWorker: {
    nextRequest() {
      if (!isReady) postMessage({ ready: true });
      isReady = true;
      return new Promise((resolve) => { deliver = resolve; });
    },
    /** @type {(ok: boolean, text: string) => void} */
    reply(ok, text) {
      end(null);
      postMessage({ reply: { ok, text } });
    },
    /** @type {(said: string) => void} */
    progress: (said) => report({ said: JSON.parse(said) }),
    /** @param {string} job */
    start: (job) => startProcess(JSON.parse(job), report),
  },
});

/** @param {WebAssembly.Module} module */
async function run(module) {
  try {
    const go = new Go();
    await go.run(await WebAssembly.instantiate(module, go.importObject));
    throw new Error('the core has ended'); // as when it runs out of memory
  } catch (error) {
    reportError(error);
  }
}

addEventListener('message', ({ data }) => {
  if (data.module) run(data.module);
  if (data.cancel) end(null);
  if (data.request) deliver({ ...data.request, ended: new Promise((resolve) => { end = resolve; }) });
});
