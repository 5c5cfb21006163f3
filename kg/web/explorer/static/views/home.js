// The start: what is loaded, a search box, and the ways in.

import { h } from "../parts/dom.js";
import { pageLink } from "../parts/links.js";
import { searchForm } from "../parts/search_form.js";
import { later } from "../parts/states.js";
import { languageName, number } from "../parts/wording.js";
import { address } from "../shell/addresses.js";
import { get } from "../shell/api.js";
import { currentLanguage } from "../shell/wikis.js";

const FIGURES = ["articles", "links", "categories"];
const DOORS = [
  ["/categories", "Browse the categories", "Open the tree a branch at a time, and see what is filed where."],
  [
    "/classes",
    "Filter by class and value",
    "People born before 1900, or the largest cities, as a table or a map.",
  ],
  ["/communities", "See what belongs together", "A map of the groups of articles that link to each other."],
  ["/compare", "Compare two pages", "How related they are, why, and the shortest way from one to the other."],
  ["/link", "Link a text", "Paste any text, and see its names and terms lead to their articles."],
  ["/ranges", "See what was learned", "What each infobox key holds, with the evidence for it."],
  ["/changes", "See what changed", "The pages, links and facts that the last load added or removed."],
  [
    "/console",
    "Ask in Cypher or SPARQL",
    "Write a query or pick a named one. Get a table, a graph or a file.",
  ],
  ["/tasks", "Review and plan", "Confirm or reject suggestions, and hand tasks to each other."],
];

async function startingPoints() {
  const pages = await get("most-linked", { limit: 12 });
  return h(
    "ul.chips",
    { "aria-label": "The most linked articles" },
    pages.map(({ title }) => h("li", pageLink(title))),
  );
}

export default async function home() {
  const lang = currentLanguage();
  const counts = await get("info", { lang });
  const figures = FIGURES.filter((name) => counts[name]);
  return [
    h(
      "div.welcome",
      h("h1", `The ${languageName(lang)} wiki, as a graph`),
      h(
        "ul.figures",
        figures.map((name) => h("li", h("strong", number(counts[name])), h("small", name))),
      ),
      searchForm({
        "aria-label": "Find a page",
        placeholder: "Find a page, or search the text",
        "data-first": true,
      }),
      later(startingPoints),
    ),
    h(
      "div.tiles.doors",
      DOORS.map(([path, name, purpose]) =>
        h("a.card", { href: address(path) }, h("h3", name), h("small", purpose)),
      ),
    ),
  ];
}
