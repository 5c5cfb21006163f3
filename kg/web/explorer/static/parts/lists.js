// Long lists and tables, shown a part at a time.

import { kept } from "../shell/history.js";
import { focusOn, h } from "./dom.js";
import { number } from "./wording.js";

const nameOf = (item) => String(item?.constructor === Object ? Object.values(item) : item).slice(0, 80);

/** Puts the first items in `holder`, and returns a button that adds more. */
function inParts(holder, items, draw, first, step) {
  const unfolded = kept(`list of ${items.length} from ${holder.className}: ${nameOf(items[0])}`, first);
  let shown = 0;
  const more = h("button.quiet.more", { type: "button" });
  const show = (count) => {
    const added = items.slice(shown, (shown += count)).flatMap(draw);
    holder.append(...added);
    more.hidden = shown >= items.length;
    more.textContent = `Show more (${number(items.length - shown)} left)`;
    return added[0];
  };
  more.addEventListener("click", () => {
    const next = show(step);
    unfolded.set(shown);
    focusOn(next.querySelector("a, button") ?? next);
  });
  show(unfolded.get());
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
