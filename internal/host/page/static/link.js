// The form of a link. It is all after the #, which a browser sends to no server.

/**
 * @typedef {object} Link
 * @property {string} tab
 * @property {string} device
 * @property {string} [device_file]
 * @property {string} text
 * @property {string} layer
 * @property {boolean} [isCut] It has lost its end, as long links do in messages.
 */

// A link that has the first of these is whole only if it has the last too.
const FIRST = 'link';
const LAST = 'end';

/** @param {Link} link */
export function writeLink({ tab, device, device_file: file, text, layer }) {
  const fields = { device, ...(file !== undefined && { device_file: file }), text, ...(layer && { layer }), tab };
  return `#${FIRST}&${new URLSearchParams(fields)}&${LAST}`;
}

/** @returns {Link | undefined} The one in the address. */
export function readLink() {
  const fields = new URLSearchParams(location.hash.slice(1));
  if (!fields.get('device') && !fields.has(FIRST)) return undefined;
  // Links without those marks still work. Their text follows the file.
  const isCut = fields.has(FIRST) ? !fields.has(LAST) : fields.has('device_file') && !fields.has('text');
  if (isCut) return { tab: 'watch', device: '', text: '', layer: '', isCut };
  return {
    tab: fields.get('tab') ?? 'watch',
    device: fields.get('device') ?? '',
    device_file: fields.get('device_file') ?? undefined,
    text: fields.get('text') ?? '',
    layer: fields.get('layer') ?? '',
  };
}
