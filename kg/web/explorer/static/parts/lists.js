// Long lists and tables, shown a part at a time.

import { h } from "./dom.js";
import { number } from "./wording.js";

/** Puts the first items in `holder`, and returns a button that adds more. */
function inParts(holder, items, draw, first, step) {
  let shown = 0;
  const more = h("button.quiet.more", { type: "button" });
  const show = (count) => {
    const added = items.slice(shown, (shown += count)).flatMap(draw);
    holder.append(...added);
    more.hidden = shown >= items.length;
    more.textContent = `Show more (${number(items.length - shown)} left)`;
    return added[0];
  };
  more.addEventListener("click", () => show(step).querySelector("a, button")?.focus({ preventScroll: true }));
  show(first);
  return more;
}

export function list(selector, items, draw, first = 200) {
  const holder = h(selector);
  return [holder, inParts(holder, items, (item) => h("li", draw(item)), first, 500)];
}

/** `columns` have a `name`, and `isNumeric` if so. `draw` gives the rows for an item. */
export function table(label, columns, items, draw, first = 100) {
  const body = h("tbody");
  const names = columns.map(({ name, isNumeric }) =>
    h(isNumeric ? "th.numeric" : "th", { scope: "col" }, name),
  );
  return [
    h(
      "div.scrolling",
      { tabindex: 0, role: "region", "aria-label": label },
      h("table", h("thead", h("tr", names)), body),
    ),
    inParts(body, items, draw, first, 500),
  ];
}
