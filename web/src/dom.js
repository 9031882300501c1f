/**
 * An element that index.html is known to have.
 * @template {Element} [T=HTMLElement]
 * @param {string} selector
 * @param {ParentNode} [within]
 */
export const find = (selector, within = document) =>
  /** @type {T} */ (within.querySelector(selector));

/**
 * @param {string} tag
 * @param {string} className
 * @param {(Node | string)[]} children
 */
export function make(tag, className, ...children) {
  const element = document.createElement(tag);
  element.className = className;
  element.append(...children);
  return element;
}

/**
 * A drawing from the page's sprite.
 * @param {string} name
 */
export function art(name, className = "") {
  const svg = document.createElementNS("http://www.w3.org/2000/svg", "svg");
  svg.setAttribute("class", className);
  svg.setAttribute("aria-hidden", "true");
  svg
    .appendChild(document.createElementNS(svg.namespaceURI, "use"))
    .setAttribute("href", `#art-${name}`);
  return svg;
}

/**
 * Leaves unchanged text alone, which spares layout and repeated announcements. It holds on to no
 * text node, because a browser that translates the page swaps them for its own.
 * @param {Element} element
 * @param {string} text
 */
export function setText(element, text) {
  const words = element.firstChild;
  if (!(words instanceof Text && text) || words.nextSibling) element.textContent = text;
  else if (words.data !== text) words.data = text; // the node and its layout are kept
}

/**
 * @param {Element} element
 * @param {string} name
 * @param {string | number | boolean} value
 */
export function setAttribute(element, name, value) {
  if (element.getAttribute(name) !== String(value)) element.setAttribute(name, String(value));
}

/**
 * @param {Element} element
 * @param {boolean} shown
 */
export function setShown(element, shown) {
  element.toggleAttribute("hidden", !shown); // unlike `hidden =`, it restyles only on a change
}

/** @type {WeakMap<Element, string>} */
const drawnFrom = new WeakMap();

/**
 * Whether an element was last drawn from something else. The caller is to draw it now.
 * @param {Element} element
 * @param {unknown} source
 */
export function hasChanged(element, source) {
  const key = JSON.stringify(source);
  const changed = drawnFrom.get(element) !== key;
  drawnFrom.set(element, key);
  return changed;
}

/**
 * Rebuilds an element's children only when what they are made from has changed.
 * @param {Element} element
 * @param {unknown} source
 * @param {() => (Node | string)[]} children
 */
export function redraw(element, source, children) {
  if (hasChanged(element, source)) element.replaceChildren(...children());
}

/**
 * Finds each of several elements once, for code that runs on every move.
 * @template {string} Name
 * @param {Record<Name, string>} selectors
 * @param {ParentNode} [within]
 */
export function findEach(selectors, within) {
  const found = Object.entries(selectors).map(([name, selector]) => [name, find(selector, within)]);
  return /** @type {Record<Name, HTMLElement>} */ (Object.fromEntries(found));
}
