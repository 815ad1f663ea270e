// Runs Python jobs for process.js, in Pyodide, with the driver that the command uses.
// It is started from a blob, so it can import nothing by a relative path.

/** @import {End, Job} from './process.js' */

/**
 * @typedef {object} Pyodide The little of it that is used here.
 * @property {(code: string) => Glue} runPython
 * @property {(options: {write: (bytes: Uint8Array) => number}) => void} setStdout
 * @property {(options: {write: (bytes: Uint8Array) => number}) => void} setStderr
 * @property {(buffer: {0: number}) => void} setInterruptBuffer
 *
 * @typedef {(job: string, say: (line: string) => void) => Iterator<unknown, number> & {destroy(): void}} Glue
 */

// A job is a generator that pauses often, so that it can be stopped without ending the worker.
const GLUE = `
import atexit, builtins, json, os, signal, sys, time, types

signal.signal(signal.SIGINT, lambda *_: None)
first_builtins, first_limit = dict(vars(builtins)), sys.getrecursionlimit()
first_streams = os.dup(1), os.dup(2)
driver = types.ModuleType("joyspell_driver")

def begin_afresh(job):
    """Undoes what the last job may have changed, as a new process would."""
    vars(builtins).update(first_builtins)
    sys.settrace(None)
    sys.setrecursionlimit(first_limit)
    atexit._clear()
    for name, text in (job["file"], job["code"]), ("input", job["input"]):
        with open(name, "w", encoding="utf-8") as file:
            file.write(text)
    if "linecache" in sys.modules:
        sys.modules["linecache"].clearcache()
    given = os.open("input", os.O_RDONLY)
    for number, stream in enumerate((given, *first_streams)):
        os.dup2(stream, number)
    if given > 2:
        os.close(given)
    sys.stdin = sys.__stdin__ = open(0, encoding="utf-8", closefd=False)
    sys.stdout = sys.__stdout__ = open(1, "w", encoding="utf-8", closefd=False)
    sys.stderr = sys.__stderr__ = open(2, "w", 1, encoding="utf-8", closefd=False)

def run_program():
    status = driver.run_program()
    atexit._run_exitfuncs()
    sys.modules["__main__"].__dict__.clear()  # which closes the files that it opened
    for stream in sys.stdout, sys.__stdout__:
        if not stream.closed:
            stream.flush()
    if status is None or isinstance(status, int):
        return status or 0
    driver.complain(str(status))
    return 1

def do(text, say):
    job = json.loads(text)
    begin_afresh(job)
    if not hasattr(driver, "answers"):
        exec(job["driver"], vars(driver))
    if job["task"] == "program":
        return run_program()
    if job["task"] == "compile":
        return 1 if driver.compile_statements() is None else 0
    pause = time.monotonic()
    for line in driver.answers(job["function"], job["names"], job["mode"]):
        say(line)
        if time.monotonic() > pause:
            yield
            pause = time.monotonic() + 0.03
    return 0

do
`;

/** @param {Record<string, Blob>} files */
async function load(files) {
  const indexURL = 'file:///';
  /** @type {(name: string, type: string) => Blob} */
  const typed = (name, type) => new Blob([files[name]], { type });
  /** @type {(name: string) => Promise<Record<string, Function>>} */
  const module = (name) => import(URL.createObjectURL(typed(name, 'text/javascript')));
  // Pyodide's files are here already, and it is to fetch nothing else.
  globalThis.fetch = async (url) => new Response(typed(String(url).slice(indexURL.length), 'application/wasm'));

  const { loadPyodide } = await module('pyodide.mjs');
  const createPyodideModule = (await module('pyodide.asm.mjs')).default;
  /** @type {Pyodide} */
  const pyodide = await loadPyodide({ indexURL, createPyodideModule });
  pyodide.setStdout({ write: writeStdout });
  pyodide.setStderr({ write: writeStderr });
  const glue = pyodide.runPython(GLUE);
  pyodide.setInterruptBuffer(ticker);
  return glue;
}

const decoder = new TextDecoder();
/** @type {Job} */
let job;
let stdout = '';
let stderr = '';
let sentStderr = '';
let stopping = false;

/** @param {Uint8Array} bytes */
function writeStdout(bytes) {
  if (job.task === 'program' && stdout.length < job.most) {
    stdout += decoder.decode(bytes, { stream: true });
    if (stdout.length >= job.most) postMessage({ end: { status: 1, stdout: '', flooded: true } });
  }
  return bytes.length;
}

/** @param {Uint8Array} bytes */
function writeStderr(bytes) {
  stderr = (stderr + decoder.decode(bytes)).slice(-8000);
  return bytes.length;
}

function sendStderr() {
  if (stderr !== sentStderr) postMessage({ stderr: sentStderr = stderr });
}

// Python keeps reading this, and takes what it finds for a signal. So the driver gets its ticks with no thread.
let nextTick = 0;
const ticker = {
  get 0() {
    if (performance.now() < nextTick) return 0;
    nextTick = performance.now() + 100;
    sendStderr();
    return 2; // SIGINT
  },
  set 0(_handled) {},
};

/**
 * @param {Glue} glue
 * @returns {Promise<End>}
 */
async function run(glue) {
  stdout = stderr = sentStderr = '';
  stopping = false;
  try {
    const steps = glue(JSON.stringify(job), (line) => postMessage(line));
    let step = steps.next();
    while (!step.done) {
      await new Promise((resolve) => { setTimeout(resolve); });
      step = stopping ? { done: true, value: 1 } : steps.next();
    }
    steps.destroy();
    return { status: step.value, stdout, reusable: true };
  } catch (error) { // Python itself has ended, as by os._exit or a full stack
    if (error instanceof Object && 'status' in error) return { status: Number(error.status), stdout };
    stderr += String(error);
    return { status: 1, stdout };
  }
}

/** @type {Glue} */
let glue;
console.error = console.warn = () => {}; // Pyodide would report the solution's crashes as its own

addEventListener('message', async ({ data }) => {
  if (data.stop) {
    stopping = true;
  } else if (data.files) {
    load(data.files).then((loaded) => {
      glue = loaded;
      postMessage({ ready: true });
    }, reportError);
  } else {
    job = data.job;
    const end = await run(glue);
    sendStderr();
    postMessage({ end });
  }
});
