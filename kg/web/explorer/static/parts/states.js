// What stands in the place of content that is coming, missing or failed.

import { address } from "../shell/addresses.js";
import { fill, focusOn, h } from "./dom.js";

const PATIENCE_MILLISECONDS = 5000;
const SLOW = "Still working. The first use of a method may have to build its index.";

export const empty = (...words) => h("p.empty", words);

/** Messages quote commands in backticks. */
export const withCode = (message) =>
  message.split("`").map((piece, place) => (place % 2 ? h("code", piece) : piece));

export const wayOut = () => h("p", h("a", { href: address("/") }, "Go to the start"));

export function failure(error, retry) {
  // An error without a status is a fault of this program, and belongs in the browser's console too.
  if (error.status === undefined) reportError(error);
  const mayPass = !error.status || error.status >= 500 || error.status === 429;
  return h(
    "div.failure",
    { role: "alert" },
    // A query's line and the mark under it are indented, and need letters of one width.
    error.message
      .split(/\n((?:  .*\n?)+)/)
      .map((piece, place) => piece && (place % 2 ? h("pre", piece) : h("p", withCode(piece)))),
    retry && mayPass && h("button", { type: "button", onclick: retry }, "Try again"),
  );
}

/** An element whose `load(make)` shows what `make` resolves to. Of overlapping loads the last one wins. */
export function slot(selector = "div", { isWholeView = false } = {}) {
  const element = h(selector);
  let latest;
  element.load = async (make) => {
    const turn = (latest = Symbol());
    element.setAttribute("aria-busy", "true");
    if (!element.firstChild) fill(element, h("div.skeleton", { role: "img", "aria-label": "Loading" }));
    const explaining = setTimeout(
      () => turn === latest && element.prepend(h("p.empty", { role: "status" }, SLOW)),
      PATIENCE_MILLISECONDS,
    );
    const content = await Promise.resolve()
      .then(make)
      .catch((error) => [failure(error, () => element.load(make)), isWholeView && wayOut()]);
    clearTimeout(explaining);
    if (turn !== latest) return;
    const hadFocus = element.contains(document.activeElement);
    fill(element, content).removeAttribute("aria-busy");
    if (hadFocus && !element.contains(document.activeElement)) focusOn(element);
  };
  return element;
}

export function later(make, selector) {
  const element = slot(selector);
  element.load(make);
  return element;
}

export function notice(message, { isError = false } = {}) {
  const element = h("p", { class: isError ? "bad" : null }, withCode(message));
  fill(document.getElementById("notices"), element);
  setTimeout(() => element.remove(), isError ? 9000 : 3500);
}
