// The second tap of a double tap is aimed at the state before the first. The server ignores it if the page
// still shows that state. But the page may have changed under the finger already, and then it is dropped here.

/** The longest time between the taps of a double tap, in milliseconds. */
const DOUBLE_TAP_TIME = 500;

let lastTap = -Infinity;

document.addEventListener('click', (event) => {
  const { target, timeStamp } = event;
  if (!(target instanceof Element)) return;
  const drivesTheTV = target.closest('#stage:has(.remote:not([hidden]))');
  if (drivesTheTV && timeStamp - lastTap < DOUBLE_TAP_TIME) {
    event.preventDefault();
    event.stopPropagation();
  }
  // Two taps on the pad are two presses, as on any remote.
  if (target.closest('button, [data-cell]') && !target.closest('#pad')) lastTap = timeStamp;
}, { capture: true });
