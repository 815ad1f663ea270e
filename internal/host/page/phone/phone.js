// What joyspell remote adds to the page: its token, and the tabs Send and Learn.
import { headers } from '../api.js';
import { element } from '../dom.js';
import { change } from '../state.js';
import { recall } from '../storage.js';
import { openTab } from '../tabs.js';
import { poll } from './state.js';
import { takeToken } from './token.js';
import './send.js';
import './learn.js';
import './taps.js';

document.head.append(Object.assign(element('link', ''), { rel: 'stylesheet', href: '/phone/phone.css' }));
headers.set('Joyspell-Voice', 'phone');

if (!recall().has('chosen')) change({ device: 'youtube-tv' }); // the puzzle's wheel is no TV

// Someone who has just scanned the code, or is here for the first time, has come to send.
if (await takeToken() || !recall().has('tab')) openTab('send');
addEventListener('hashchange', async () => {
  if (await takeToken()) openTab('send');
});

poll();
document.addEventListener('visibilitychange', poll); // a phone that wakes shows an old state
