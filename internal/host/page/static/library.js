// The user's own devices, which the browser keeps. Adding one never replaces another.
import * as api from './api.js';
import { recall, remember, watchStorage } from './storage.js';

/** @import {Draft} from './describe/draft.js' */

/**
 * @typedef {object} OwnDevice
 * @property {string} file
 * @property {Draft} [form] What Describe's form holds, if that made the latest change.
 * @property {boolean} [pending] The file does not have that change yet.
 * @property {string} [template] What it was made from, until it is changed.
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

/** @type {(name: string, device?: OwnDevice) => boolean} Whether a device is still as it was when it was read. */
export const isUnchanged = (name, device) => JSON.stringify(ownDevices().get(name)) === JSON.stringify(device);

/** @type {(name: string) => string} A name without its folder and its extension. */
export const stemOf = (name) => name.split(/[/\\]/).at(-1)?.replace(/\.toml$/i, '').trim() || 'my-device';

/**
 * Adds a device, and returns the name that it got.
 * @param {string} wanted A name, which is numbered if it is taken.
 * @param {OwnDevice} device
 */
export function addDevice(wanted, device) {
  const taken = ownDevices();
  const stem = stemOf(wanted);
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
  const same = [...ownDevices()].filter(([, device]) => device.file === file).map(([name]) => name);
  return same.includes(wanted) ? wanted : same[0] ?? addDevice(wanted, { file });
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
 * Has the server write the form's latest change into a device's file.
 * The change was stored first, so it is not lost if the answer never comes.
 * @param {string} name
 * @param {AbortSignal} [signal]
 * @returns {Promise<api.Form | undefined>} The server's answer, if that is now the device.
 */
export async function finishEdit(name, signal) {
  const own = ownDevices().get(name);
  if (!own?.pending) return undefined;
  const written = await api.form({ device_file: own.file, draft: own.form }, signal);
  if (!isUnchanged(name, own)) return undefined;
  saveDevice(name, { ...own, file: written.file, pending: undefined });
  return written;
}

/** @param {(name: string) => void} listener Is told of each device that another window has changed or removed. */
export function watchOtherWindows(listener) {
  watchStorage((key) => {
    const name = key.slice(PREFIX.length);
    if (key.startsWith(PREFIX) && !ownDevices().get(name)?.pending) listener(name);
  });
}

/**
 * Returns a device as the API takes it.
 * @param {string} name Of an own or a built-in device.
 * @returns {api.Source}
 */
export function sourceOf(name) {
  const own = ownDevices().get(name);
  return own ? { device: name, device_file: own.file } : { device: name };
}
