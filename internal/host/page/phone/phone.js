// What joyspell remote adds to the page: its token, and the tabs Send and Learn.
import { headers } from '../api.js';
import { element } from '../dom.js';
import { choose, openTab } from '../stage.js';
import { recall } from '../storage.js';
import { poll } from './state.js';
import { takeToken } from './token.js';
import './send.js';
import './learn.js';
import './taps.js';

document.head.append(Object.assign(element('link', ''), { rel: 'stylesheet', href: '/phone/phone.css' }));
headers.set('Joyspell-Voice', 'phone');

/** Someone who has just scanned the code has come to send. */
async function followLink() {
  const scanned = await takeToken();
  if (scanned || !recall().has('tab')) openTab('send');
}

if (!recall().has('chosen')) choose('youtube-tv'); // the puzzle's wheel is no TV
await followLink();
addEventListener('hashchange', followLink);

poll();
document.addEventListener('visibilitychange', poll); // a phone that wakes shows an old state
