// Makes elements. Text only ever becomes a text node, so nothing from the data is read as markup.

const WEB_SCHEMES = ["http:", "https:"];

export function isWebAddress(address, base) {
  try {
    return WEB_SCHEMES.includes(new URL(address, base).protocol);
  } catch {
    return false;
  }
}

const isShown = (child) => child !== null && child !== undefined && child !== false && child !== "";
const isAttributes = (value) => value?.constructor === Object;

function build(element, classes, content) {
  const attributes = isAttributes(content[0]) ? content.shift() : {};
  for (const [name, value] of Object.entries(attributes)) {
    if (value === null || value === undefined) continue;
    if (name.startsWith("on")) element.addEventListener(name.slice(2), value);
    else if (name === "href" && !isWebAddress(value, location.href)) continue;
    else if (typeof value === "boolean" && !name.startsWith("aria-")) element.toggleAttribute(name, value);
    else element.setAttribute(name, value);
  }
  if (classes.length) element.classList.add(...classes);
  return fill(element, content);
}

/** `h("a.chip", {href}, "text", [more])`. Children that are null, false or empty are left out. */
export function h(selector, ...content) {
  const [tag, ...classes] = selector.split(".");
  return build(document.createElement(tag), classes, content);
}

export function svg(selector, ...content) {
  const [tag, ...classes] = selector.split(".");
  return build(document.createElementNS("http://www.w3.org/2000/svg", tag), classes, content);
}

export function fill(element, ...children) {
  element.replaceChildren(...children.flat(Infinity).filter(isShown));
  return element;
}

export const joined = (items, separator) =>
  items.filter(isShown).flatMap((item, place) => (place ? [separator, item] : [item]));

/** Gives the keyboard a place, where the control that had it has gone. */
export function focusOn(element) {
  if (element.tabIndex < 0) element.tabIndex = -1;
  element.focus({ preventScroll: true });
}
