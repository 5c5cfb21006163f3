// A box to paste a text into, and the text with its names and terms linked.

import {
  button,
  card,
  checkbox,
  drafted,
  field,
  form,
  heading,
  meter,
  select,
  submit,
} from "../parts/controls.js";
import { h } from "../parts/dom.js";
import { pageLink } from "../parts/links.js";
import { list } from "../parts/lists.js";
import { withSpans } from "../parts/spans.js";
import { empty, slot } from "../parts/states.js";
import { counted, percent } from "../parts/wording.js";
import { remember } from "../shell/addresses.js";
import { get, post } from "../shell/api.js";
import { kept } from "../shell/history.js";

const METHODS = [
  ["wikifier", "Wikifier"],
  ["grounder", "Grounder"],
  ["commonest", "Commonest sense"],
];
const THRESHOLDS = [
  ["", "The usual"],
  ["0", "More, and less sure"],
  ["0.8", "Only the surest"],
];
const LONGEST_IN_ADDRESS = 2000;

function mention(text, { title, confidence, red_link }) {
  const link = pageLink(title, { text, isRed: red_link });
  link.title = `${title}${red_link ? " (no page here)" : ""} · ${percent(confidence)} sure`;
  return link;
}

async function linked({ text, method, threshold, articles }) {
  const links = await post("annotate", {
    text,
    method,
    threshold: threshold ? +threshold : null,
    red_links: !articles,
  });
  if (!links.length)
    return h(
      "div.card",
      empty("Nothing in this text is worth a link. Try a longer text, or ask for more links."),
    );
  const surest = Map.groupBy(
    links.toSorted((a, b) => b.confidence - a.confidence),
    (link) => link.title,
  );
  const row = ([first, ...others]) => [
    h(
      "span",
      pageLink(first.title, { isRed: first.red_link }),
      others.length > 0 && h("small", ` × ${others.length + 1}`),
    ),
    meter(first.confidence),
  ];
  return h(
    "div.columns",
    card("Linked text", h("p.linked", { dir: "auto" }, withSpans([...text], links, mention))),
    card(counted(surest.size, "page"), list("ol.pairs", [...surest.values()], row, 25)),
  );
}

/** From the wiki itself, so that it is in the right language and about what is loaded. */
async function exampleText() {
  const pages = await get("most-linked", { limit: 30 });
  if (!pages.length) return "";
  const { text, abstract } = await get("page", {
    title: pages[Math.floor(Math.random() * pages.length)].title,
  });
  const paragraphs = text.split("\n").filter((paragraph) => paragraph.length > 300 && paragraph.length < 900);
  return paragraphs[1] ?? paragraphs[0] ?? abstract;
}

export default function link({ parameters }) {
  const outcome = slot();
  const box = h("textarea", {
    name: "text",
    rows: 6,
    required: true,
    dir: "auto",
    "aria-label": "Text",
    placeholder: "Paste a text here",
    "data-first": true,
  });
  const long = kept("long text");
  box.value = long.get() ?? parameters.get("text") ?? "";
  const sent = box.value;
  drafted("text", box);
  const again = () => box.value.trim() && asking.requestSubmit();

  function show(values) {
    // A long text stays in the browser's history, so that Back still finds it.
    const text = values.text.length <= LONGEST_IN_ADDRESS ? values.text : null;
    long.set(text === null ? values.text : null);
    remember({ ...values, text });
    outcome.load(() => linked(values));
  }

  const asking = form(
    "form.card",
    show,
    box,
    h(
      "div.row.bottom",
      submit("Link it"),
      button("Try an example", async () => (box.value = await exampleText()) && again()),
      field("Method", select({ name: "method", onchange: again }, METHODS, parameters.get("method"))),
      field("Links", select({ name: "threshold", onchange: again }, THRESHOLDS, parameters.get("threshold"))),
      checkbox("No red links", { name: "articles", checked: parameters.has("articles"), onchange: again }),
    ),
  );
  box.addEventListener("paste", () => setTimeout(again));
  if (sent && box.value === sent) show(Object.fromEntries(new FormData(asking)));
  return [
    heading("Link a text", "Names and terms lead to the articles that they mean here."),
    asking,
    outcome,
  ];
}
