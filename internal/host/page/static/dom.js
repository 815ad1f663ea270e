// Making elements. Text only ever goes in as text nodes, never as markup.

/** @typedef {Node | string} Child */

/**
 * @template {HTMLElement} T
 * @param {string} id
 * @param {new () => T} type
 * @returns {T}
 */
export function find(id, type) {
  const found = document.getElementById(id);
  if (!(found instanceof type)) throw new TypeError(`#${id} is not an ${type.name}`);
  return found;
}

/**
 * @template {keyof HTMLElementTagNameMap} K
 * @param {K} tag
 * @param {string} className
 * @param {...Child} children
 */
export function element(tag, className, ...children) {
  const made = document.createElement(tag);
  if (className) made.className = className;
  made.append(...children);
  return made;
}

/**
 * @param {string} tag
 * @param {Record<string, string | number>} attributes
 * @param {...Child} children
 */
export function svg(tag, attributes, ...children) {
  const made = document.createElementNS('http://www.w3.org/2000/svg', tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, String(value));
  made.append(...children);
  return made;
}

/**
 * Joins the names whose condition holds.
 * @param {Record<string, boolean | undefined>} conditions
 */
export function classes(conditions) {
  return Object.keys(conditions).filter((name) => conditions[name]).join(' ');
}

/**
 * @param {string} className
 * @param {() => void} onClick
 * @param {...Child} children
 */
export function button(className, onClick, ...children) {
  const made = element('button', className, ...children);
  made.type = 'button';
  made.addEventListener('click', onClick);
  return made;
}

/**
 * Sets the text of a live region, unless it is there already, since each change is read out.
 * @param {HTMLElement} region
 * @param {string} text
 */
export function update(region, text) {
  if (region.textContent !== text) region.textContent = text;
}

/**
 * Tells a screen reader, and nobody else.
 * @param {string} text
 */
export function announce(text) {
  find('announcer', HTMLElement).textContent = text;
}
