// A query's rows as a graph: the things in each row are joined in the order of their columns.

import { Drawing } from "../../graph/drawing.js";
import { loadD3 } from "../../graph/library.js";
import { fill, h } from "../../parts/dom.js";
import { empty } from "../../parts/states.js";
import { isEdge, isIri, isNode, isPath, lastPart, thingOf } from "../../parts/terms.js";
import { number } from "../../parts/wording.js";

const MOST_NODES = 150;
const MOST_LINKS = 600;
const MOST_LABELLED_LINKS = 25;
const PREDICATE_COLUMN = /^(p|pred|predicate|property|relation)$/;

/** A row as things and the edges between them. A path without its ends, as of `-[r*]->`, lies between its neighbours. */
function* stepsOf(value, column) {
  if (isPath(value)) {
    const [first, second] =
      value.edges.length > value.nodes.length ? [value.edges, value.nodes] : [value.nodes, value.edges];
    for (const each of first.flatMap((one, place) => [one, second[place]])) yield* stepsOf(each, column);
  } else if (Array.isArray(value)) for (const each of value) yield* stepsOf(each, column);
  else if (isEdge(value))
    yield { edge: typeof value.predicate === "string" ? lastPart(value.predicate) : value.type };
  else if (isNode(value)) yield { id: value.iri, ...thingOf(value) };
  else if (typeof value !== "string" || !value) return;
  else if (PREDICATE_COLUMN.test(column)) yield { edge: isIri(value) ? lastPart(value) : value };
  else yield { id: value, ...thingOf(value, column) };
}

/** `centre` is the `value` that all rows are about, and the `column` that it would have. */
export async function resultGraph(columns, rows, centre) {
  const about = h("div.row.chosen-node", { "aria-live": "polite" });
  const choose = ({ label, href }) => fill(about, href ? h("a", { href }, `Open ${label}`) : label);
  const drawing = new Drawing(await loadD3(), "The result as a graph", choose);
  const nodeFor = ({ id, name, kind, href }, more) =>
    drawing.add({ id, label: name, kind, href, radius: 7, ...more });
  const hub =
    centre && nodeFor({ id: centre.value, ...thingOf(centre.value, centre.column) }, { isOpen: true });
  const links = [];
  let drawn = 0;
  for (const row of rows) {
    let [last, label] = [hub];
    for (const step of row
      .flatMap((value, place) => [...stepsOf(value, columns[place])])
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
  return [drawing.element, fill(about, h("small", `${part}Choose a node to open it.`))];
}
