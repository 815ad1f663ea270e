// What joyspell remote adds to the page: its token, and the tabs Send and Learn.
import { ask, headers } from '../api.js';
import { element } from '../dom.js';
import { importDevice } from '../library.js';
import { choose, openTab } from '../stage.js';
import { recall, remember } from '../storage.js';
import './send.js';
import './learn.js';

/** @import {Settings} from './steer.js' */

const styles = element('link', '');
styles.rel = 'stylesheet';
styles.href = '/phone/phone.css';
document.head.append(styles);

/** Takes the token out of the address, so that no bookmark or shared link has it. */
function takeToken() {
  const token = new URLSearchParams(location.hash.slice(1)).get('token');
  if (token) {
    remember('token', token);
    history.replaceState(null, '', location.pathname);
  }
  headers.set('Authorization', `Bearer ${token ?? recall().get('token') ?? ''}`);
  return Boolean(token);
}

/** Someone who has just scanned the code has come to send, on the screen that the command line names. */
async function openSendTab() {
  openTab('send');
  try {
    /** @type {Settings} */
    const { device, device_file: file } = await ask('remote');
    if (device) choose(file ? importDevice(device, file) : device);
    else if (!recall().has('chosen')) choose('youtube-tv');
  } catch { /* the tab meets the same refusal, and shows it */ }
}

if (takeToken()) openSendTab();
addEventListener('hashchange', () => {
  if (takeToken()) openSendTab();
});
