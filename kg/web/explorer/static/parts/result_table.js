// Any rows as a table, with pages as links.

import { disclosure } from "./controls.js";
import { h, isWebAddress, joined } from "./dom.js";
import { outsideLink } from "./links.js";
import { table } from "./lists.js";
import { empty } from "./states.js";
import { abbreviated, isEdge, isIri, isNode, isPath, thingOf } from "./terms.js";

const LONGEST_SHOWN = 300;

const isNumber = (value) => ["number", "bigint"].includes(typeof value);
const properties = (record) =>
  h(
    "ul.fields",
    Object.entries(record).map(([name, value]) => h("li", h("span", name), h("span", cell(value)))),
  );

function text(value, column) {
  if (value.length > LONGEST_SHOWN)
    return disclosure(`${value.slice(0, LONGEST_SHOWN / 2).toWellFormed()}…`, () => value);
  const { href } = thingOf(value, column);
  const shown = isIri(value) ? h("span", { title: value }, abbreviated(value)) : value;
  if (href) return h("a", { href }, shown);
  return isIri(value) && isWebAddress(value) ? outsideLink(value, shown) : shown;
}

function nodeName(node) {
  const { kind, name, href } = thingOf(node);
  return href ? h(kind === "redlink" ? "a.red" : "a", { href }, name) : name;
}

function cell(value, column) {
  if (value === null) return h("span.muted", "null");
  if (typeof value === "string") return text(value, column);
  if (typeof value === "number" && !Number.isInteger(value))
    return h("span", { title: value }, `${+value.toPrecision(6)}`);
  if (typeof value !== "object") return `${value}`;
  if (Array.isArray(value))
    return joined(
      value.map((each) => cell(each, column)),
      "; ",
    );
  if (isPath(value) && value.nodes.every(isNode)) return joined(value.nodes.map(nodeName), " – ");
  if (isNode(value))
    return disclosure([nodeName(value), " ", h("small", value.label)], () => properties(value));
  if (isEdge(value))
    return Object.keys(value).length > 1 ? disclosure(value.type, () => properties(value)) : value.type;
  return properties(value);
}

export function resultTable(names, rows) {
  if (!rows.length) return empty("No rows.");
  const columns = names.map((name, place) => ({
    name,
    isNumeric: isNumber(rows.find((row) => row[place] !== null)?.[place]),
  }));
  const draw = (row) =>
    h(
      "tr",
      columns.map(({ name, isNumeric }, place) => h(isNumeric ? "td.numeric" : "td", cell(row[place], name))),
    );
  return h("div.stack.result", table("Result", columns, rows, draw));
}
