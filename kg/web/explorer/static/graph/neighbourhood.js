// The graph around a page. Choosing a node adds its closest neighbours.

import { button, checkbox } from "../parts/controls.js";
import { fill, focusOn, h } from "../parts/dom.js";
import { pageLink } from "../parts/links.js";
import { empty, failure, slot } from "../parts/states.js";
import { counted } from "../parts/wording.js";
import { address, parameters, remember } from "../shell/addresses.js";
import { get } from "../shell/api.js";
import { Drawing } from "./drawing.js";

// They are the same on every screen, since an address names the nodes that were opened.
const FIRST_NEIGHBOURS = 12;
const ADDED_NEIGHBOURS = 6;
const MOST_NODES = 120;
const HINT = "Choose a node to add its closest neighbours. Arrow keys move between nodes.";

const labelOf = (title) => `The neighbourhood of ${title}`;

function nodeOf(page, parent) {
  const radius = Math.min(5 + 2.2 * Math.log10(1 + page.in_links), 14);
  return {
    id: page.title,
    label: page.title,
    kind: page.red_link ? "redlink" : "article",
    radius,
    page,
    parent,
  };
}

/** `opened` are the titles that were chosen, in order. It grows, and `changed` is told. */
async function grownGraph(title, redLinks, opened, changed) {
  const about = h("div.row.chosen-node", { "aria-live": "polite" }, h("small", HINT));
  const drawing = new Drawing(labelOf(title), choose);

  async function grow(centre, limit) {
    const values = { title: centre, limit, red_links: redLinks, among: [...drawing.nodes.keys()] };
    const { pages, links } = await get("neighbourhood", values);
    const hub = drawing.add(nodeOf(pages[0]));
    hub.isOpen = true;
    for (const page of pages.slice(1)) drawing.add(nodeOf(page, hub));
    for (const link of links) {
      const [source, target] = [link.source, link.target].map((each) => drawing.nodes.get(each));
      const isMain = source?.parent === target || target?.parent === source;
      if (source && target) drawing.link(source, target, { isMain, isDirected: true });
    }
    return pages.length - 1;
  }

  const expand = (centre) => drawing.nodes.size < MOST_NODES && grow(centre, ADDED_NEIGHBOURS);

  function tell({ page }) {
    const note = h("small", counted(page.in_links, "in-link"));
    const comparison = address("/compare", { a: title, b: page.title });
    fill(
      about,
      h("strong", pageLink(page.title, { text: `Open ${page.title}`, isRed: page.red_link })),
      page.title !== title && h("a", { href: comparison }, `Compare with ${title}`),
      note,
    );
    return note;
  }

  async function choose(node) {
    const [note, { page }] = [tell(node), node];
    try {
      const added = await expand(page.title);
      if (!added) note.append(added === 0 ? " · no more neighbours" : " · the graph is full");
      else opened.push(page.title);
      if (drawing.element.isConnected) changed();
      drawing.settle();
    } catch (error) {
      about.append(failure(error));
    }
  }

  if (!(await grow(title, FIRST_NEIGHBOURS))) return empty("It has no links to or from other articles here.");
  for (const each of opened) if (drawing.nodes.has(each)) await expand(each);
  const chosen = drawing.chosenBefore();
  if (chosen) tell(chosen);
  return [drawing.element, about];
}

export function neighbourhood(title) {
  const holder = slot("div.stack");
  let redLinks = parameters().has("red_links");
  let opened = parameters().getAll("open");
  const changed = () => {
    remember({ ...Object.fromEntries(parameters()), red_links: redLinks ? 1 : null, open: opened });
    reset.hidden = !opened.length;
  };
  const draw = () => holder.load(() => grownGraph(title, redLinks, opened, changed));
  const restart = () => {
    opened = [];
    if (document.activeElement === reset) focusOn(holder);
    Drawing.forget(labelOf(title));
    changed();
    return draw();
  };
  const reset = button("Start again", restart, { class: "quiet", hidden: !opened.length });
  const onchange = (event) => {
    redLinks = event.target.checked;
    restart();
  };
  draw();
  return h(
    "section.card",
    { "aria-label": "Neighbourhood" },
    h(
      "div.row",
      h("h2.grow", "Neighbourhood"),
      reset,
      checkbox("Red links", { checked: redLinks, onchange }),
    ),
    holder,
  );
}
