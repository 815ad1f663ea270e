// What the browser keeps between visits: the language, the tab, the user's devices, and code to check.
// Never a text to enter, which may be a password.

const PREFIX = 'joyspell.';

/** @returns {Map<string, string>} All that is kept, which is nothing if the browser forbids storage. */
export function recall() {
  try {
    const ours = Object.entries(localStorage).filter(([key]) => key.startsWith(PREFIX));
    return new Map(ours.map(([key, value]) => [key.slice(PREFIX.length), value]));
  } catch {
    return new Map();
  }
}

/**
 * Keeps a value, or with none forgets the key.
 * @param {string} key
 * @param {string} [value]
 * @returns {boolean} False if the browser's storage is full or forbidden.
 */
export function remember(key, value) {
  try {
    if (value === undefined) localStorage.removeItem(PREFIX + key);
    else localStorage.setItem(PREFIX + key, value);
    return true;
  } catch {
    return false;
  }
}

/** @param {(key: string) => void} listener Is told of each key that another window changes. */
export function watchStorage(listener) {
  addEventListener('storage', ({ key }) => key?.startsWith(PREFIX) && listener(key.slice(PREFIX.length)));
}
