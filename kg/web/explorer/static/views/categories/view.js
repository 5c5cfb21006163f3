// The category tree, beside what the chosen category holds.

import { field, form, heading } from "../../parts/controls.js";
import { h } from "../../parts/dom.js";
import { categoryLink, pageLink } from "../../parts/links.js";
import { list } from "../../parts/lists.js";
import { empty, slot } from "../../parts/states.js";
import { located } from "../../parts/things.js";
import { titleBox } from "../../parts/title_box.js";
import { counted } from "../../parts/wording.js";
import { address, categoryAddress, go, moveTo } from "../../shell/addresses.js";
import { get } from "../../shell/api.js";
import { currentLanguage } from "../../shell/wikis.js";
import { categoryTree } from "./tree.js";

const HIGHEST_CLIMB = 8;

const above = (category, depth) => get("categories/of", { title: `Category:${category}`, depth });

async function contents(category) {
  const [members, parents, children] = await Promise.all([
    get("categories/members", { category }),
    above(category, 0),
    get("subcategories", { category }),
  ]);
  const chips = (label, rows) =>
    rows.length > 0 && [h("h2", label), list("ul.chips", rows, (row) => categoryLink(row.category), 30)];
  return [
    h("h2.subject", category),
    chips("Part of", parents),
    chips(counted(children.length, "subcategory", "subcategories"), children),
    members.length
      ? [
          h("h2", counted(members.length, "article")),
          list("ul.newspaper", members, ({ title }) => pageLink(title)),
        ]
      : empty("No article is filed directly here."),
  ];
}

/** The shortest way down to a category from one of the roots, if there is one. */
async function pathTo(category, roots) {
  const names = new Set(roots.map((root) => root.category));
  if (names.has(category)) return [category];
  const rows = new Map((await above(category, HIGHEST_CLIMB)).map((row) => [row.category, row]));
  const path = [];
  for (
    let row = [...rows.values()].find((each) => names.has(each.category));
    row;
    row = rows.get(row.via[0])
  ) {
    path.push(row.category);
  }
  return path.length ? [...path, category] : null;
}

function jumpForm() {
  const open = (name) => go(categoryAddress(name));
  const attributes = { name: "name", required: true, enterkeyhint: "go" };
  const box = titleBox(attributes, { route: "complete-category", picked: open });
  return form("form", ({ name }) => open(name), field("Go to a category", box));
}

async function unknownCategory(typed) {
  const similar = await get("complete-category", { text: typed });
  return h(
    "div.stack.narrow",
    heading("No such category", `None is called “${typed}”.${similar.length ? " Is it one of these?" : ""}`),
    list("ul.chips", similar, ({ title }) => categoryLink(title)),
    jumpForm(),
    h("a", { href: address("/categories") }, "Browse the categories"),
  );
}

export default async function view({ subject, parameters }) {
  if (subject && !(await located([subject], currentLanguage())).get(subject).category)
    return unknownCategory(subject);
  let roots = await get("subcategories");
  if (!roots.length && !subject) return [heading("Categories"), empty("This wiki has no categories.")];
  let path = [roots[0]?.category];
  if (subject) {
    const [own] = await get("categories/tree", { root: subject, depth: 0 });
    path = parameters.has("via")
      ? [...parameters.getAll("via"), own.category]
      : await pathTo(own.category, roots);
    // One that hangs under no root heads a tree of its own.
    if (!path || !roots.some((root) => root.category === path[0])) {
      path ??= [own.category];
      roots = [
        { category: path[0], subcategories: (await get("subcategories", { category: path[0] })).length },
        ...roots,
      ];
    }
  }

  const held = slot("section.card");
  held.ariaLabel = "Contents";
  held.load(() => contents(path.at(-1)));
  function chosen(names) {
    moveTo(categoryAddress(names.at(-1), { via: names.slice(0, -1) }), { asStep: true });
    held.load(() => contents(names.at(-1)));
    if (held.getBoundingClientRect().top < 0) scrollTo(0, 0);
  }

  const tree = slot();
  const beside = h("div.card.tree-card", jumpForm(), tree);
  tree
    .load(() => categoryTree(roots, path, chosen))
    .then(() => {
      const selected = tree.querySelector('[aria-selected="true"] > .branch');
      if (selected) beside.scrollTop = selected.offsetTop - beside.clientHeight / 2;
    });
  return [heading("Categories"), h("div.columns.aside-first", beside, held)];
}
