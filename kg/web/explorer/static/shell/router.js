// Shows the view that the address names.

import { h } from "../parts/dom.js";
import { empty, failure, slot } from "../parts/states.js";
import { address, go, parameters } from "./addresses.js";
import { unreachable } from "./api.js";

const FILLING_MILLISECONDS = 700;
const VIEWS = {
  "": "home",
  search: "search",
  page: "page/view",
  categories: "categories/view",
  compare: "compare",
  link: "link",
  ranges: "ranges",
  console: "console/view",
  tasks: "tasks/view",
};

const isView = (url) => url.origin === location.origin && Object.hasOwn(VIEWS, url.pathname.split("/")[1]);

function decoded(text) {
  try {
    return decodeURIComponent(text);
  } catch {
    // Someone typed a bare percent sign, as in 100%.
    return text;
  }
}

async function draw() {
  const [, name, ...rest] = location.pathname.split("/");
  if (!isView(location))
    return empty("There is no such view. ", h("a", { href: address("/") }, "Go to the start."));
  const asked = { subject: decoded(rest.join("/")).replaceAll("_", " "), parameters: parameters() };
  return import(`../views/${VIEWS[name]}.js`).then(
    (module) => module.default(asked),
    // A browser remembers that a module failed to arrive, until the page is loaded anew.
    (error) => failure(error instanceof TypeError ? unreachable() : error, () => location.reload()),
  );
}

/** After Back, the view fills in parts, and grows until the old place is there again. */
function returnTo(top, view) {
  const growth = new ResizeObserver(() => scrollTo(0, top));
  growth.observe(view);
  setTimeout(() => growth.disconnect(), FILLING_MILLISECONDS);
}

async function show(main) {
  const view = slot("div.view");
  main.replaceChildren(view);
  scrollTo(0, 0);
  if (history.state?.scrolled) returnTo(history.state.scrolled, view);
  await view.load(draw);
  if (!view.isConnected) return;
  const title = view.querySelector("h1")?.textContent;
  document.title = title ? `${title} · kg` : "kg";
  // Someone who is already typing keeps their place.
  if (document.activeElement.matches("input, textarea")) return;
  const isTouched = matchMedia("(pointer: coarse)").matches;
  ((!isTouched && view.querySelector("[data-first]")) || main).focus({ preventScroll: true });
}

function follow(event) {
  const link = event.target.closest("a[href]");
  const isPlain = !(event.button || event.ctrlKey || event.metaKey || event.shiftKey || event.altKey);
  if (!link || !isPlain || event.defaultPrevented || link.target || !isView(link)) return;
  event.preventDefault();
  if (link.hash) document.getElementById(link.hash.slice(1))?.focus();
  else go(link.href);
}

export function startRouter(main) {
  history.scrollRestoration = "manual";
  document.addEventListener("click", follow);
  addEventListener("popstate", () => show(main));
  show(main);
}
