// A query's rows as a graph: the things in each row are joined in the order of their columns.

import { Drawing } from "../../graph/drawing.js";
import { fill, h } from "../../parts/dom.js";
import { empty } from "../../parts/states.js";
import { isEdge, isIri, isNode, isPath, lastPart } from "../../parts/terms.js";
import { counted, number } from "../../parts/wording.js";

const MOST_NODES = 150;
const MOST_LINKS = 600;
const MOST_LABELLED_LINKS = 25;
const PREDICATE_COLUMN = /^(p|pred|predicate|property|relation)$/;

/** A row as things and the edges between them. A path without its ends, as of `-[r*]->`, lies between its neighbours. */
function* stepsOf(value, column, thingOf) {
  if (isPath(value)) {
    const [first, second] =
      value.edges.length > value.nodes.length ? [value.edges, value.nodes] : [value.nodes, value.edges];
    const parts = first.flatMap((one, place) => [one, second[place]]);
    for (const each of parts) yield* stepsOf(each, column, thingOf);
  } else if (Array.isArray(value)) for (const each of value) yield* stepsOf(each, column, thingOf);
  else if (isEdge(value))
    yield { edge: typeof value.predicate === "string" ? lastPart(value.predicate) : value.type };
  else if (isNode(value)) yield { id: value.iri, ...thingOf(value) };
  else if (typeof value !== "string" || !value) return;
  else if (PREDICATE_COLUMN.test(column)) yield { edge: isIri(value) ? lastPart(value) : value };
  else yield { id: value, ...thingOf(value, column) };
}

/** `centre` is the thing that all rows are about, if there is one. */
export function resultGraph(columns, rows, thingOf, centre) {
  const about = h("div.row.chosen-node", { "aria-live": "polite" });
  const choose = ({ label, href }) => fill(about, href ? h("a", { href }, `Open ${label}`) : label);
  const drawing = new Drawing(`The result as a graph, of ${counted(rows.length, "row")}`, choose);
  const nodeFor = ({ id, name, kind, href }, more) =>
    drawing.add({ id, label: name, kind, href, radius: 7, ...more });
  const hub = centre && nodeFor({ id: centre.name, ...centre }, { isOpen: true });
  const links = [];
  let drawn = 0;
  for (const row of rows) {
    let [last, label] = [hub];
    for (const step of row
      .flatMap((value, place) => [...stepsOf(value, columns[place], thingOf)])
      .slice(0, MOST_NODES)) {
      if (step.edge) label = step.edge;
      else {
        const node = nodeFor(step);
        if (last) links.push([last, node, label]);
        [last, label] = [node];
      }
    }
    drawn += 1;
    if (drawing.nodes.size >= MOST_NODES || links.length >= MOST_LINKS) break;
  }
  if (!links.length) return empty("A graph needs two things in a row: nodes, a path, titles or IRIs.");
  for (const [source, target, label] of links) drawing.link(source, target, { label });
  // Otherwise an edge's label shows while one of its ends is pointed at.
  const labelsDiffer = new Set(links.map(([, , label]) => label)).size > 1;
  drawing.element.classList.toggle("labelled", labelsDiffer && links.length <= MOST_LABELLED_LINKS);
  const part = drawn < rows.length ? `The first ${number(drawn)} rows are drawn. ` : "";
  const chosen = drawing.chosenBefore();
  return [
    drawing.element,
    chosen ? choose(chosen) : fill(about, h("small", `${part}Choose a node to open it.`)),
  ];
}
