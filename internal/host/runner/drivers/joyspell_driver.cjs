// Runs a JavaScript solution, whose file is the first argument. solution.Driver has the protocol.
'use strict';
const fs = require('node:fs');
const path = require('node:path');
const url = require('node:url');
const util = require('node:util');

/** @typedef {(name: string) => unknown} Solution */

const [file, namesPath, answersPath, mode] = process.argv.splice(2);
const source = path.resolve(file);
const answers = fs.openSync(answersPath, 'a');

/** @param {string} line */
const say = (line) => fs.writeSync(answers, `${line}\n`);

/** @param {unknown} error */
const trace = (error) => String(error instanceof Error ? error.stack : error);

/**
 * @param {unknown} error
 * @param {string} [line]
 * @returns {never}
 */
function fail(error, line) {
  fs.writeSync(2, `${trace(error)}\n`);
  if (line) say(line);
  process.exit(1);
}

/** @type {(() => Solution) | undefined} */
let find;
// The solution's file starts with a call of this.
globalThis.joyspellOffer = (/** @type {() => Solution} */ finder) => { find = finder; };

let loads = 0;

/** Runs the solution's top-level code, however often it has run before. */
async function runFile() {
  if (/\.m[jt]s$/.test(source)) {
    await import(`${url.pathToFileURL(source)}?${loads++}`);
  } else {
    delete require.cache[require.resolve(source)];
    require(source);
  }
}

/** @returns {Promise<Solution>} */
async function load() {
  try {
    await runFile();
  } catch (error) {
    if (!find) fail(error, 'no-build');
    if (mode === 'strict') fail(error);
    try {
      return find() ?? fail(error);
    } catch { // it is declared after the line that threw
      fail(error);
    }
  }
  return find();
}

/** @param {unknown} result */
function describe(result) {
  if (Number.isInteger(result)) return String(result);
  return `!${util.inspect(result, { breakLength: Infinity }).slice(0, 200).replaceAll('\n', ' ')}`;
}

async function main() {
  console.log = () => {}; // the solution's prints go nowhere, so spare them the formatting
  let solution = await load();
  let crashed = false;
  say('ready');
  for (const name of fs.readFileSync(namesPath, 'utf8').trim().split('\n')) {
    try {
      say(describe(solution(name)));
    } catch (error) {
      say(`?${crashed ? '' : trace(error).replaceAll('\n', '\r')}`);
      crashed = true;
    }
    if (mode === 'reload') solution = await load();
  }
  process.exit(0);
}

main().catch((error) => fail(error));
