// The ranges, proposals and likely errors of an enrichment, each with its scores and its evidence.

import { classBadge } from "../parts/class_badge.js";
import { field, heading, meter, select, switcher } from "../parts/controls.js";
import { fill, h } from "../parts/dom.js";
import { pageLink } from "../parts/links.js";
import { list, table } from "../parts/lists.js";
import { empty, later, withCode } from "../parts/states.js";
import { counted, number, percent } from "../parts/wording.js";
import { address, remember } from "../shell/addresses.js";
import { get } from "../shell/api.js";
import { kept } from "../shell/history.js";

// For each kind of row: its button, what one is called, and the heading of the first column.
const KINDS = {
  range: ["Keys", "key", "Key"],
  describes: ["Templates", "template", "Template"],
  class: ["Proposed classes", "proposal", "Template"],
  property: ["Proposed properties", "proposal", "Key"],
  "property-range": ["Finer ranges", "range", "Property"],
  "key-range": ["Finer ranges of keys", "range", "Key"],
  "property-domain": ["Finer domains", "domain", "Property"],
  error: ["Likely errors", "fact", "Page"],
  "range-error": ["Contradicted ranges", "range", "Property"],
};
const nameOf = (row) => [row.title, row.template, row.key, row.property].filter(Boolean).join(" ");
const isFinding = (row) => "confidence" in row;
const certainty = (row) => row.confidence ?? row.share * row.support;
const ORDERS = {
  count: ["Most evidence", (a, b) => b.count - a.count],
  doubt: ["Most doubtful", (a, b) => certainty(a) - certainty(b)],
  sure: ["Surest", (a, b) => certainty(b) - certainty(a)],
  name: ["Name", (a, b) => (isFinding(a) ? nameOf(a).localeCompare(nameOf(b)) : 0)],
};
const COLUMNS = [
  { name: "Class" },
  { name: "Share" },
  { name: "Support" },
  { name: "Count", isNumeric: true },
];

const FINDING_COLUMNS = [{ name: "Finding" }, { name: "Confidence" }, { name: "Count", isNumeric: true }];

function findingRow(row) {
  const claim = row.title ? `${row.property} ${row.value ?? ""}` : classBadge(row.class ?? row.property);
  return h(
    "tr",
    h(
      "td",
      row.title ? pageLink(row.title) : (row.key ?? row.template ?? row.property),
      row.key && h("small", row.title ? `${row.template}: ${row.key}` : row.template),
    ),
    h("td", claim, row.evidence && h("div", h("small", row.evidence))),
    h(
      "td",
      meter(row.confidence, percent(row.confidence)),
      !row.is_stated && h("div", h("small", "not stated")),
    ),
    h("td.numeric", row.count !== null && number(row.count)),
  );
}

async function evidence(range) {
  const examples = await get("range-examples", { iri: range.iri });
  const things = range.kind === "range" ? "values" : "articles";
  const example = ({ title, value, is_page }) => [
    pageLink(title),
    value && [h("span.muted", " → "), is_page ? pageLink(value) : value],
  ];
  return [
    h(
      "small",
      range.share === null
        ? "A reviewer set this class."
        : `${percent(range.support)} of the judged ${things} have a class, and ${percent(range.share)} of those are ${range.class}.`,
    ),
    examples.length ? list("ul.newspaper", examples, example) : empty("No example is stored."),
  ];
}

function rowsOf(range) {
  const cell = h("td", { colspan: COLUMNS.length + 1 });
  const below = h("tr.evidence", { hidden: true }, cell);
  const isOpen = kept(`evidence of ${range.iri}`, false);
  const show = (open) => {
    below.hidden = !(name.ariaExpanded = open);
    if (open && !cell.firstChild) cell.append(later(() => evidence(range), "div.stack"));
  };
  const onclick = () => show(isOpen.set(below.hidden));
  const name = h(
    "button.quiet",
    { type: "button", "aria-expanded": false, onclick },
    (range.key ?? range.template).split(/(?<=_)/).map((piece) => [piece, h("wbr")]),
  );
  show(isOpen.get());
  return [
    h(
      "tr",
      h("td", name, range.key && h("small", range.template ?? "in every template")),
      h("td", classBadge(range.class)),
      [range.share, range.support].map((share) => h("td", share !== null && meter(share, percent(share)))),
      h("td.numeric", range.count === null ? "reviewed" : number(range.count)),
    ),
    below,
  ];
}

export default async function ranges({ parameters }) {
  const all = (await Promise.all([get("ranges"), get("findings")])).flat();
  const title = heading("Learned ranges", [
    "What each infobox key holds, and what each template describes. Choose one to see its evidence, or ",
    h(
      "a",
      { href: address("/tasks", { kind: all.some(isFinding) ? "review" : "range" }) },
      "review the doubtful ones",
    ),
    ".",
  ]);
  if (!all.length)
    return [
      title,
      h("div.card", empty(withCode("Nothing has been learned of this wiki yet. Run `kg enrich-dbpedia`."))),
    ];

  const kinds = Object.keys(KINDS).filter((kind, place) => place < 2 || all.some((row) => row.kind === kind));
  const state = { kind: "range", text: "", class: "", order: "count" };
  for (const name in state) state[name] = parameters.get(name) ?? state[name];
  if (!kinds.includes(state.kind)) state.kind = "range";
  const found = h("div.card.ranges");

  function draw() {
    const words = state.text.toLowerCase().split(/\s+/);
    const passes = (range) =>
      range.kind === state.kind &&
      [range.class, ""].includes(state.class) &&
      words.every((word) => nameOf(range).toLowerCase().includes(word));
    const shown = all.filter(passes).sort((ORDERS[state.order] ?? ORDERS.count)[1]);
    const [, noun, name] = KINDS[state.kind];
    const [columns, rows] = shown.some(isFinding) ? [FINDING_COLUMNS, findingRow] : [COLUMNS, rowsOf];
    fill(
      found,
      h("h2", { role: "status" }, counted(shown.length, noun)),
      shown.length
        ? table("Ranges", [{ name }, ...columns], shown, rows, 50)
        : empty(`No ${noun} passes these filters.`),
    );
  }

  function change(name, value) {
    state[name] = value;
    remember(state);
    draw();
  }

  const bound = (name) => ({ oninput: (event) => change(name, event.target.value) });
  const classes = [...new Set(all.map((range) => range.class).filter(Boolean))]
    .sort()
    .map((name) => [name, name]);
  draw();
  return [
    title,
    h(
      "div.row.bottom",
      switcher(
        "Kind",
        kinds.map((kind) => [kind, KINDS[kind][0]]),
        state.kind,
        (kind) => change("kind", kind),
      ),
      field(
        "Filter",
        h("input", { type: "search", placeholder: "Template or key", value: state.text, ...bound("text") }),
      ),
      field("Class", select(bound("class"), [["", "Any"], ...classes], state.class)),
      field(
        "Order",
        select(
          bound("order"),
          Object.entries(ORDERS).map(([name, [label]]) => [name, label]),
          state.order,
        ),
      ),
    ),
    found,
  ];
}
