// Any rows as a table, with pages as links.

import { disclosure } from "./controls.js";
import { h, isWebAddress, joined } from "./dom.js";
import { outsideLink } from "./links.js";
import { table } from "./lists.js";
import { empty } from "./states.js";
import { abbreviated, isEdge, isIri, isNode, isPath } from "./terms.js";

const LONGEST_SHOWN = 300;

const isNumber = (value) => ["number", "bigint"].includes(typeof value);
const properties = (record, thingOf) =>
  h(
    "ul.fields",
    Object.entries(record).map(([name, value]) => h("li", h("span", name), h("span", cell(value, thingOf)))),
  );

function text(value, thingOf, column) {
  if (value.length > LONGEST_SHOWN)
    return disclosure(`${value.slice(0, LONGEST_SHOWN / 2).toWellFormed()}…`, () => value);
  const thing = thingOf(value, column);
  if (!isIri(value)) return linked(thing);
  const name = h("span", { title: value }, abbreviated(value));
  return thing.href || !isWebAddress(value) ? linked({ ...thing, name }) : outsideLink(value, name);
}

const linked = ({ kind, name, href }) =>
  href ? h(kind === "redlink" ? "a.red" : "a", { href }, name) : name;

function cell(value, thingOf, column) {
  if (value === null) return h("span.muted", "null");
  if (typeof value === "string") return text(value, thingOf, column);
  if (typeof value !== "object") return `${value}`;
  if (Array.isArray(value))
    return joined(
      value.map((each) => cell(each, thingOf, column)),
      "; ",
    );
  const inFull = () => properties(value, thingOf);
  if (isPath(value) && value.nodes.every(isNode))
    return joined(
      value.nodes.map((node) => linked(thingOf(node))),
      " – ",
    );
  if (isNode(value)) return disclosure([linked(thingOf(value)), " ", h("small", value.label)], inFull);
  if (isEdge(value)) return Object.keys(value).length > 1 ? disclosure(value.type, inFull) : value.type;
  return inFull();
}

/** `thingOf` is what `thingsIn` gives for these rows. */
export function resultTable(names, rows, thingOf) {
  if (!rows.length) return empty("No rows.");
  const columns = names.map((name, place) => ({
    name,
    isNumeric: isNumber(rows.find((row) => row[place] !== null)?.[place]),
  }));
  const draw = (row) =>
    h(
      "tr",
      columns.map(({ name, isNumeric }, place) =>
        h(isNumeric ? "td.numeric" : "td", cell(row[place], thingOf, name)),
      ),
    );
  return h("div.stack.result", table("Result", columns, rows, draw));
}
