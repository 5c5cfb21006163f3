// The console: a query and its result, beside the library of named queries.

import { card, heading } from "../../parts/controls.js";
import { h } from "../../parts/dom.js";
import { usePrefixes } from "../../parts/terms.js";
import { address } from "../../shell/addresses.js";
import { get } from "../../shell/api.js";
import { editor } from "./editor.js";
import { namedQuery } from "./named.js";
import { runner } from "./running.js";

export default async function view({ parameters }) {
  const [queries] = await Promise.all([get("queries"), get("prefixes").then(usePrefixes)]);
  const named = queries.find((query) => query.name === parameters.get("name"));
  const running = runner();
  const entry = (query) =>
    h(
      "li",
      h(
        "a",
        { href: address("/console", { name: query.name }), "aria-current": query === named ? "page" : null },
        query.name,
        h("small", query.description.replaceAll("`", "")),
      ),
    );
  return [
    heading("Console", [
      "Ask the property graph in Cypher, or the RDF in SPARQL. Queries only read. ",
      named && h("a", { href: address("/console") }, "Write your own."),
    ]),
    h(
      "div.columns",
      h(
        "div.stack",
        named ? namedQuery(named, parameters, running) : editor(parameters, running),
        running.element,
      ),
      card("Named queries", h("ul.library", queries.map(entry))),
    ),
  ];
}
