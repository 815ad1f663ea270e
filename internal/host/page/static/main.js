// Starts the page. Each tab adds itself when it is imported, so this is their order.
import './watch/watch.js';
import './understand/understand.js';
import './play/play.js';
import './describe/describe.js';
import './extra.js';

import { start } from './stage.js';

start();
