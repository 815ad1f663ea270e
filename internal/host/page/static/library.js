// The user's own devices, which the browser keeps. Adding one never replaces another.
import { recall, remember } from './storage.js';

/** @import {Draft} from './describe/draft.js' */

/**
 * @typedef {object} OwnDevice
 * @property {string} file
 * @property {Draft} [draft] What Describe's form wrote the file from.
 */

const PREFIX = 'device.';
const EXTENSION = '.toml'; // which no built-in name has

/** @type {Map<string, OwnDevice>} Those that the browser would not store, and that last until the page closes. */
const unstored = new Map();

/** @returns {Map<string, OwnDevice>} By name. They are read afresh, since another window may have changed them. */
export function ownDevices() {
  /** @type {Map<string, OwnDevice>} */
  const devices = new Map();
  for (const [key, value] of recall()) {
    if (key.startsWith(PREFIX)) devices.set(key.slice(PREFIX.length), JSON.parse(value));
  }
  return new Map([...devices, ...unstored].sort(([a], [b]) => a.localeCompare(b)));
}

/** @type {(name: string) => boolean} Whether a device will survive a reload. */
export const isStored = (name) => !unstored.has(name);

/**
 * Adds a device, and returns the name that it got.
 * @param {string} wanted A name, which is numbered if it is taken.
 * @param {OwnDevice} device
 */
export function addDevice(wanted, device) {
  const taken = ownDevices();
  const stem = wanted.split(/[/\\]/).at(-1)?.replace(/\.toml$/i, '') || 'my-device';
  let name = stem + EXTENSION;
  for (let n = 2; taken.has(name); n++) name = `${stem}-${n}${EXTENSION}`;
  saveDevice(name, device);
  return name;
}

/**
 * Is addDevice for a finished file, except that it finds the same file if that is already kept.
 * @param {string} wanted
 * @param {string} file
 */
export function importDevice(wanted, file) {
  for (const [name, device] of ownDevices()) {
    if (device.file === file) return name;
  }
  return addDevice(wanted, { file });
}

/**
 * @param {string} name
 * @param {OwnDevice} device
 */
export function saveDevice(name, device) {
  if (remember(PREFIX + name, JSON.stringify(device))) unstored.delete(name);
  else unstored.set(name, device);
}

/** @param {string} name */
export function removeDevice(name) {
  unstored.delete(name);
  remember(PREFIX + name);
}

/**
 * Returns a device as the API takes it.
 * @param {string} name Of an own or a built-in device.
 * @returns {import('./api.js').Source}
 */
export function sourceOf(name) {
  const own = ownDevices().get(name);
  return own ? { device: name, device_file: own.file } : { device: name };
}
