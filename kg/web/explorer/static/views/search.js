// Full-text search, with results that follow the typing.

import { button, form, heading } from "../parts/controls.js";
import { h } from "../parts/dom.js";
import { pageLink } from "../parts/links.js";
import { withSpans } from "../parts/spans.js";
import { empty, slot } from "../parts/states.js";
import { remember } from "../shell/addresses.js";
import { get } from "../shell/api.js";

const PAUSE_MILLISECONDS = 150;
const FIRST = 20;
const MOST = 200;

function hit({ title, snippet, highlights }) {
  const spans = highlights.map(([start, end]) => ({ start, end }));
  return h(
    "li",
    pageLink(title),
    h(
      "p",
      { dir: "auto" },
      withSpans([...snippet], spans, (text) => h("mark", text)),
    ),
  );
}

export default function search({ parameters }) {
  const results = slot("div.card");
  const box = h("input", {
    type: "search",
    "aria-label": "Words to search for",
    value: parameters.get("text"),
    "data-first": !parameters.get("text"),
  });

  async function found(text, limit) {
    if (!text) return empty("Type some words. Articles that have them appear as you type.");
    const rows = await get("search", { text, limit, highlights: true });
    if (!rows.length) return empty(`No article has “${text}”. Try fewer words, or other ones.`);
    const mayBeMore = rows.length === limit && limit < MOST;
    return [
      h("ol.hits", rows.map(hit)),
      mayBeMore && button("Show more", () => show(MOST), { class: "quiet more" }),
    ];
  }

  function show(limit = FIRST) {
    remember({ text: box.value.trim() });
    return results.load(() => found(box.value.trim(), limit));
  }

  let timer;
  box.addEventListener("input", () => {
    clearTimeout(timer);
    timer = setTimeout(() => box.isConnected && show(), PAUSE_MILLISECONDS);
  });
  results.load(() => found(box.value.trim(), FIRST));
  return h(
    "div.stack.narrow",
    heading("Search"),
    form("form", () => show(), box),
    results,
  );
}
