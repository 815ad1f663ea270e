/**
 * Returns a function that runs tasks one after another, so that fast fingers
 * lose nothing to a slow server. It drops those that are left when the signal ends.
 * @param {AbortSignal} signal
 * @param {(error: unknown) => void} onError
 * @returns {(task: () => Promise<void>) => void}
 */
export function inOrder(signal, onError) {
  let last = Promise.resolve();
  return (task) => {
    last = last.then(async () => {
      try {
        if (!signal.aborted) await task();
      } catch (error) {
        if (!signal.aborted) onError(error);
      }
    });
  };
}
