// A tree of categories whose branches load as they open, with the usual keys of a tree.

import { h } from "../../parts/dom.js";
import { notice } from "../../parts/states.js";
import { counted, number } from "../../parts/wording.js";
import { get } from "../../shell/api.js";
import { kept } from "../../shell/history.js";

const ITEM = "[role=treeitem]";

const parentOf = (item) => item.parentElement.closest(ITEM);
const isOpen = (item) => item.ariaExpanded === "true";
const pathOf = (item) => (item ? [...pathOf(parentOf(item)), item.ariaLabel] : []);

const wasOpen = (item) => kept(`branch ${JSON.stringify(pathOf(item))}`, false);
const reopen = (group) =>
  Promise.all([...group.children].map((item) => wasOpen(item).get() && setOpen(item, true)));

function itemOf({ category, articles, subcategories }) {
  const attributes = { role: "treeitem", tabindex: -1, "aria-label": category, "aria-selected": false };
  return h(
    "li",
    { ...attributes, "aria-expanded": subcategories ? false : null },
    h(
      "div.branch",
      h("span.twisty"),
      category,
      articles > 0 && h("small", { title: counted(articles, "article") }, number(articles)),
    ),
  );
}

async function setOpen(item, open) {
  if (item.ariaExpanded === null) return;
  item.ariaExpanded = wasOpen(item).set(open);
  if (!item.group && open) {
    item.append((item.group = h("ul", { role: "group" })));
    item.ariaBusy = true;
    try {
      const rows = await get("subcategories", { category: item.ariaLabel });
      for (const row of rows) item.group.append(itemOf(row));
      await reopen(item.group);
    } catch (error) {
      item.group.remove();
      item.group = null;
      item.ariaExpanded = false;
      notice(error.message, { isError: true });
    }
    item.ariaBusy = null;
  }
  if (item.group) item.group.hidden = !isOpen(item);
}

/** Opens along `path` and selects its end. `chosen` gets the path of each category that is chosen later. */
export async function categoryTree(roots, path, chosen) {
  const tree = h("ul", { role: "tree", "aria-label": "Categories" });
  for (const root of roots) tree.append(itemOf(root));
  const shown = () => [...tree.querySelectorAll(ITEM)].filter((item) => !item.closest("[hidden]"));

  function makeTabStop(item) {
    tree.querySelector('[tabindex="0"]')?.setAttribute("tabindex", -1);
    item.tabIndex = 0;
  }

  function select(item) {
    tree.querySelector('[aria-selected="true"]')?.setAttribute("aria-selected", false);
    item.ariaSelected = true;
    makeTabStop(item);
  }

  function choose(item) {
    select(item);
    setOpen(item, true);
    chosen(pathOf(item));
  }

  const step = (by) => (item) => shown()[shown().indexOf(item) + by]?.focus();
  const KEYS = {
    ArrowDown: step(1),
    ArrowUp: step(-1),
    ArrowRight: (item) => (isOpen(item) ? item.querySelector(ITEM)?.focus() : setOpen(item, true)),
    ArrowLeft: (item) => (isOpen(item) ? setOpen(item, false) : parentOf(item)?.focus()),
    Home: () => shown()[0].focus(),
    End: () => shown().at(-1).focus(),
    Enter: choose,
    " ": choose,
  };
  tree.addEventListener("keydown", (event) => {
    if (!(event.key in KEYS) || event.altKey) return;
    event.preventDefault();
    KEYS[event.key](event.target);
  });
  tree.addEventListener("focusin", (event) => makeTabStop(event.target));
  tree.addEventListener("click", (event) => {
    const item = event.target.closest(".branch")?.parentElement;
    if (item && event.target.matches(".twisty") && item.ariaExpanded) setOpen(item, !isOpen(item));
    else if (item) choose(item);
  });

  makeTabStop(tree.firstChild);
  await reopen(tree);
  let holder = tree;
  for (const name of path) {
    const item = [...(holder?.children ?? [])].find((each) => each.ariaLabel === name);
    if (!item) break;
    select(item);
    await setOpen(item, true);
    holder = item.group;
  }
  return tree;
}
