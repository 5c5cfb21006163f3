// Shows the view that the address names.

import { heading } from "../parts/controls.js";
import { failure, slot, wayOut } from "../parts/states.js";
import { go, parameters } from "./addresses.js";
import { unreachable } from "./api.js";
import { enterEntry } from "./history.js";
import { restoreScrolling } from "./scrolling.js";

const VIEWS = {
  "": "home",
  search: "search",
  page: "page/view",
  categories: "categories/view",
  classes: "classes/view",
  communities: "communities",
  changes: "changes",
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
  if (!isView(location)) return [heading("No such view", "Nothing has this address."), wayOut()];
  const asked = { subject: decoded(rest.join("/")).replaceAll("_", " "), parameters: parameters() };
  return import(`../views/${VIEWS[name]}.js`).then(
    (module) => module.default(asked),
    // A browser remembers that a module failed to arrive, until the page is loaded anew.
    (error) => failure(error instanceof TypeError ? unreachable() : error, () => location.reload()),
  );
}

async function show(main) {
  enterEntry();
  const view = slot("div.view", { isWholeView: true });
  main.replaceChildren(view);
  const loading = view.load(draw);
  restoreScrolling(view);
  await loading;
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
