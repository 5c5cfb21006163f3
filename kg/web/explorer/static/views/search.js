// Full-text search, with results that follow the typing.

import { button, form, heading, switcher } from "../parts/controls.js";
import { h } from "../parts/dom.js";
import { outsideLink, pageLink } from "../parts/links.js";
import { list } from "../parts/lists.js";
import { withSpans } from "../parts/spans.js";
import { empty, slot } from "../parts/states.js";
import { remember } from "../shell/addresses.js";
import { get } from "../shell/api.js";
import { kept } from "../shell/history.js";

const PAUSE_MILLISECONDS = 150;
const KINDS = [
  [false, "Articles"],
  [true, "Passages"],
];
const FIRST = 20;
const MOST = 200;
const LONGEST_TITLE = 300;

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

const passage = ({ title, section, text, url }) =>
  h(
    "li",
    pageLink(title),
    section && h("small", { dir: "auto" }, ` › ${section}`),
    h("p.passage", { dir: "auto" }, text),
    url && h("small", outsideLink(url, "Its source")),
  );

export default function search({ parameters }) {
  const results = slot("div.card");
  let passages = parameters.has("passages");
  const shown = kept("hits shown", FIRST);
  const box = h("input", {
    type: "search",
    "aria-label": "Words to search for",
    value: parameters.get("text"),
    "data-first": !parameters.get("text"),
  });

  async function found(text, limit) {
    if (!text) return empty("Type some words. Articles that have them appear as you type.");
    const [rows, titles] = await Promise.all([
      get("search", { text, limit, [passages ? "passages" : "highlights"]: true }),
      get("complete", { text: text.slice(0, LONGEST_TITLE), limit: 4 }),
    ]);
    const others = titles.filter(({ title }) => title !== rows[0]?.title);
    const mayBeMore = rows.length === limit && limit < MOST;
    return [
      others.length > 0 && [
        h("h2", "Titles like it"),
        list("ul.chips", others, ({ title }) => pageLink(title)),
      ],
      rows.length
        ? h("ol.hits", rows.map(passages ? passage : hit))
        : empty(`No article has “${text}”. Try fewer words, or other ones.`),
      mayBeMore && button("Show more", showMore, { class: "quiet more" }),
    ];
  }

  function show(limit = FIRST) {
    remember({ text: box.value.trim(), passages: passages ? 1 : null });
    return results.load(() => found(box.value.trim(), shown.set(limit)));
  }

  async function showMore() {
    await show(MOST);
    results.querySelectorAll(".hits > li > a")[FIRST]?.focus({ preventScroll: true });
  }

  let timer;
  box.addEventListener("input", () => {
    clearTimeout(timer);
    timer = setTimeout(() => box.isConnected && show(), PAUSE_MILLISECONDS);
  });
  results.load(() => found(box.value.trim(), shown.get()));
  return h(
    "div.stack.narrow",
    heading("Search"),
    form("form", () => show(), box),
    h(
      "div.row",
      switcher("Find", KINDS, passages, (chosen) => ((passages = chosen), show())),
    ),
    results,
  );
}
