// The token, which comes in a link and is then kept by the browser.
import { Refusal, headers } from '../api.js';
import { recall, remember } from '../storage.js';
import { fetchState } from './state.js';

/** The token that last worked. It is also held here, since a browser may forbid storage. */
let kept = recall().get('token') ?? '';

/** @param {string} token */
function use(token) {
  // No token has other characters, and a header that did would throw.
  headers.set('Authorization', `Bearer ${/^[!-~]+$/.test(token) ? token : ''}`);
}

/**
 * Uses the link's token if the server takes it, and else the one that was kept.
 * @returns {Promise<boolean>} Whether the link has one.
 */
export async function takeToken() {
  const offered = new URLSearchParams(location.hash.slice(1)).get('token');
  use(offered ?? kept);
  if (offered === null) return false;
  try {
    await fetchState();
    kept = offered;
    remember('token', kept);
  } catch (error) {
    if (!(error instanceof Refusal)) return true; // with no answer it stays in the address, for the next load
    use(kept);
  }
  history.replaceState(null, '', location.pathname); // so that no bookmark or shared link has it
  return true;
}
