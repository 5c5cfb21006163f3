// The classes, and the articles of the chosen one.

import { card, heading } from "../../parts/controls.js";
import { h, joined } from "../../parts/dom.js";
import { classLink } from "../../parts/links.js";
import { list } from "../../parts/lists.js";
import { empty, later, withCode } from "../../parts/states.js";
import { counted, number, termName } from "../../parts/wording.js";
import { address } from "../../shell/addresses.js";
import { get } from "../../shell/api.js";
import { instances } from "./instances.js";

const NOTHING =
  "No article has a class yet. `kg load dbpedia-mappings:LANG` or `kg enrich-dbpedia` gives them some.";

const counts = (classes, first) =>
  list("ul.pairs", classes, (each) => [classLink(each.class), h("small", number(each.articles))], first);

/** An ontology may have a cycle. */
function above({ parent }, byName, seen = []) {
  if (!byName.has(parent) || seen.includes(parent)) return seen;
  return above(byName.get(parent), byName, [parent, ...seen]);
}

export default async function view({ subject, parameters }) {
  const all = await get("class-tree");
  const byName = new Map(all.map((each) => [each.class, each]));
  const below = Map.groupBy(all, (each) => each.parent);
  const own = byName.get(`dbo:${subject.replaceAll(" ", "_")}`);
  if (!own) {
    const byRoot = Map.groupBy(all, (each) => above(each, byName)[0] ?? null);
    const roots = Object.groupBy(byRoot.get(null) ?? [], (each) =>
      byRoot.has(each.class) ? "wide" : "alone",
    );
    const others = roots.alone && card("Others", counts(roots.alone, 7));
    const tile = (root) =>
      h(
        "section.card",
        h("div", h("h3", classLink(root.class)), h("small", counted(root.articles, "article"))),
        counts(byRoot.get(root.class), 6),
      );
    return [
      heading(
        "Classes",
        subject ? `No article is of the class “${subject}”.` : "What the articles are about.",
      ),
      all.length ? h("div.tiles", roots.wide?.map(tile), others) : h("div.card", empty(withCode(NOTHING))),
    ];
  }
  const trail = [
    h("a", { href: address("/classes") }, "Classes"),
    ...above(own, byName).map((name) => classLink(name)),
  ];
  const narrower = below.get(own.class);
  const articles = later(() => instances(own.class, parameters), "div.stack");
  return [
    h("div", h("small", joined(trail, " › ")), h("h1", termName(own.class))),
    narrower ? h("div.columns", articles, card("Narrower classes", counts(narrower, 20))) : articles,
  ];
}
