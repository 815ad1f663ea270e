// What the site adds to the page: the core in place of a server, and the tab Check.
import { askInstead } from '../api.js';
import { element } from '../dom.js';
import { openTab } from '../tabs.js';
import { Core } from './core.js';
import './check.js';

document.head.append(Object.assign(element('link', ''), { rel: 'stylesheet', href: 'site/check.css' }));

const core = new Core();
askInstead((route, body, signal) => core.ask(route, body, signal));

// This is the link to give to learners.
if (location.hash === '#check') {
  history.replaceState(null, '', location.pathname);
  openTab('check');
}
