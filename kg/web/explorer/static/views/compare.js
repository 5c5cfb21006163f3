// Two pages side by side: their score, the evidence for it, and the paths between them.

import { card, field, form, heading, meter, select, submit } from "../parts/controls.js";
import { h } from "../parts/dom.js";
import { pageLink } from "../parts/links.js";
import { list } from "../parts/lists.js";
import { empty, later, slot } from "../parts/states.js";
import { titleBox } from "../parts/title_box.js";
import { capitalised, counted, number } from "../parts/wording.js";
import { address, remember } from "../shell/addresses.js";
import { get } from "../shell/api.js";

const MEASURES = [
  ["milne-witten", "Milne-Witten (links)"],
  ["combined", "Combined"],
  ["esa", "ESA (concepts)"],
  ["chesa-k", "CHESA (hierarchy)"],
];
const HEADINGS = new Map([
  ["shared link", "Articles that link to both"],
  ["concept", "Concepts that both have"],
]);

const FIRST_SHOWN = 15;
const MOST_SHARED = 1000;

const isByLinks = (measure) => !measure || measure === "milne-witten";

function total(shared) {
  if (shared.length < MOST_SHARED) return `: ${number(shared.length)}`;
  const [{ a, b }] = shared;
  const query = `MATCH ({title: $a})<-[:LINKS_TO]-(p)-[:LINKS_TO]->({title: $b})\nRETURN p.title`;
  const all = { query, "param.a": JSON.stringify(a), "param.b": JSON.stringify(b) };
  return [`: ${number(MOST_SHARED)} or more. `, h("a", { href: address("/console", all) }, "List them all")];
}

function evidence(rows, measure) {
  // CHESA's concepts are categories and articles alike, and a row does not say which.
  const link = ({ evidence: text }) =>
    measure?.startsWith("chesa") ? h("a", { href: address("/search", { text }) }, text) : pageLink(text);
  const kinds = Map.groupBy(
    rows.filter((row) => row.kind),
    (row) => row.kind,
  );
  if (!kinds.size) return empty("This measure finds nothing that they share. Another may.");
  return [...kinds].map(([kind, found]) => [
    h("h3", HEADINGS.get(kind) ?? capitalised(kind), isByLinks(measure) && total(found)),
    list("ul.chips", found, link, FIRST_SHOWN),
  ]);
}

async function path(a, b) {
  const rows = await get("path", { a, b });
  if (!rows.length) return empty(`No chain of links leads from ${a} to ${b}.`);
  return [
    h("h3", `From ${a}, in ${counted(rows.length - 1, "link")}`),
    list("ol.chips.path", rows, ({ title }) => pageLink(title)),
  ];
}

async function comparison(values) {
  const rows = await get("why", { ...values, limit: isByLinks(values.measure) ? MOST_SHARED : FIRST_SHOWN });
  const [{ a, b, score, note }] = rows;
  return [
    h("section.card.verdict", { "aria-label": "Score" }, pageLink(a), meter(score ?? 0), pageLink(b)),
    note
      ? empty(capitalised(note), ".")
      : card(
          "Paths",
          later(() => path(a, b), "div.stack"),
          later(() => path(b, a), "div.stack"),
        ),
    card("Why they are related", evidence(rows, values.measure)),
  ];
}

async function suggestions(given) {
  const a = given || (await get("most-linked", { limit: 1 }))[0]?.title;
  const rows = a ? await get("related", { a, limit: 6 }) : [];
  const link = ({ b }) => h("a", { href: address("/compare", { a, b }) }, `${a} and ${b}`);
  return h(
    "div.card",
    empty("Name two pages", rows.length ? ", or try one of these pairs." : "."),
    list("ul.chips", rows, link),
  );
}

export default function compare({ parameters }) {
  const outcome = slot("div.stack");
  const show = ({ a, b, measure }) =>
    outcome.load(() => (a && b ? comparison({ a, b, measure }) : suggestions(a || b)));

  function advance() {
    const missing = [...asking.querySelectorAll("input")].find((input) => !input.value.trim());
    if (missing) missing.focus();
    else asking.requestSubmit();
  }

  const first = ["a", "b"].find((name) => !parameters.get(name));
  const box = (name) =>
    titleBox(
      { name, value: parameters.get(name), required: true, "data-first": name === first },
      { picked: advance },
    );
  const asking = form(
    "form.row.bottom",
    (values) => {
      remember(values, { asStep: true });
      show(values);
    },
    field("First page", box("a")),
    field("Second page", box("b")),
    field("Measure", select({ name: "measure", onchange: advance }, MEASURES, parameters.get("measure"))),
    submit("Compare"),
  );
  show(Object.fromEntries(parameters));
  return h(
    "div.stack.narrow",
    heading("Compare two pages", "A score runs from 0, for unrelated, to 1."),
    asking,
    outcome,
  );
}
