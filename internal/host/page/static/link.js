// A link that restores a device and a text. They go after the #, which a browser sends to no server.
import { importDevice } from './library.js';
import { choose, openTab } from './stage.js';

/** @import {Source} from './api.js' */

const linkFields = () => new URLSearchParams(location.hash.slice(1));

/**
 * Puts a link in the address bar, and returns it.
 * @param {Source} source
 * @param {string} text
 */
export function makeLink(source, text) {
  history.replaceState(null, '', `#${new URLSearchParams({ ...source, text })}`);
  return location.href;
}

/** Takes away a link that no longer matches the screen. */
export function forgetLink() {
  if (linkFields().has('device')) history.replaceState(null, '', location.pathname);
}

function followLink() {
  const fields = linkFields();
  const device = fields.get('device');
  const file = fields.get('device_file');
  if (!device) return;
  choose(file ? importDevice(device, file) : device, fields.get('text') ?? '');
  openTab('watch');
}

/** Follows the link that the page was opened with, and any that is pasted later. */
export function offerLinks() {
  followLink();
  addEventListener('hashchange', followLink);
}
