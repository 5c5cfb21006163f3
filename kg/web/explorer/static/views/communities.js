// A map of the largest communities. One that is chosen opens into its pages.

import { Drawing } from "../graph/drawing.js";
import { card, heading } from "../parts/controls.js";
import { h } from "../parts/dom.js";
import { categoryLink, pageLink } from "../parts/links.js";
import { list } from "../parts/lists.js";
import { empty, slot } from "../parts/states.js";
import { counted, number } from "../parts/wording.js";
import { parameters as currentParameters, remember } from "../shell/addresses.js";
import { get } from "../shell/api.js";

const MOST_DRAWN = 20;
const PAGES_DRAWN = 7;
const PAGES_LISTED = 1000;
const TIES_DRAWN = 3;

const shortName = ({ categories, pages }) => categories[0] ?? pages[0];

/** Of all pairs, each community's few strongest. A tie counts against what the two sizes alone would give. */
function drawTies(drawing, links) {
  const between = links.filter(({ source, target }) => source !== target);
  const size = (id) => drawing.nodes.get(id).community.size;
  const strength = ({ source, target, links: count }) => count / Math.sqrt(size(source) * size(target));
  for (const own of Map.groupBy(between, (link) => link.source).values()) {
    const strongest = own.sort((a, b) => strength(b) - strength(a)).slice(0, TIES_DRAWN);
    strongest.forEach(({ source, target }, place) =>
      drawing.link(drawing.nodes.get(source), drawing.nodes.get(target), { isMain: place === 0 }),
    );
  }
}

async function contents(chosen) {
  const { community, size, categories } = chosen;
  const pages = await get("rank", { community, limit: PAGES_LISTED });
  return [
    h("h2.subject", { dir: "auto" }, shortName(chosen)),
    categories.length > 0 && [h("h2", "Its telling categories"), list("ul.chips", categories, categoryLink)],
    h("h2", `${counted(size, "article")}, the most central first`),
    list("ol.newspaper", pages, ({ title }) => pageLink(title), 24),
  ];
}

export default async function view({ parameters }) {
  const { communities, links } = await get("community-map", { limit: MOST_DRAWN, pages: PAGES_DRAWN });
  const title = heading("Communities", "Groups of articles that link to each other more than to the rest.");
  if (!communities.length) return [title, empty("This wiki has no articles.")];
  const chosen = slot("section.card");
  Object.assign(chosen, { ariaLabel: "Community", hidden: true });
  const about = h(
    "div.row.chosen-node",
    h("small", "Choose a community to see its pages. A larger one has more."),
  );
  const drawing = new Drawing("The map of the communities", (node) =>
    node.community ? open(node) : tell(node),
  );
  const tell = ({ label }) => about.replaceChildren(pageLink(label, { text: `Open ${label}` }));

  function unfold(node) {
    node.isOpen = true;
    for (const page of node.community.pages)
      drawing.link(node, drawing.add({ id: page, label: page, kind: "article", radius: 5, parent: node }));
    chosen.hidden = false;
  }

  function open(node) {
    const opened = currentParameters().getAll("open");
    remember({ open: node.isOpen ? opened : [...opened, node.id], chosen: node.id });
    unfold(node);
    drawing.settle();
    chosen.load(() => contents(node.community));
  }

  for (const community of communities) {
    const radius = 6 + 11 * Math.sqrt(community.size / communities[0].size);
    drawing.add({
      id: community.community,
      label: shortName(community),
      kind: "category",
      radius,
      community,
    });
  }
  drawTies(drawing, links);
  for (const id of parameters.getAll("open")) if (drawing.nodes.has(+id)) unfold(drawing.nodes.get(+id));
  const last = drawing.nodes.get(+parameters.get("chosen"));
  if (last) chosen.load(() => contents(last.community));
  drawing.chosenBefore();

  const row = (each) => [
    h(
      "button.quiet",
      { type: "button", onclick: () => drawing.choose(drawing.nodes.get(each.community)) },
      shortName(each),
      h("small", each.pages.slice(0, 3).join(", ")),
    ),
    h("small", number(each.size)),
  ];
  return [
    title,
    h(
      "div.columns.communities",
      h("div.stack", h("section.card", { "aria-label": "Map" }, drawing.element, about), chosen),
      card("The largest", list("ol.pairs", communities, row)),
    ),
  ];
}
