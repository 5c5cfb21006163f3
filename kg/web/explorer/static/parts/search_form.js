// The search box: a suggestion opens its page, and anything else searches the text.

import { address, go, pageAddress } from "../shell/addresses.js";
import { form } from "./controls.js";
import { h } from "./dom.js";
import { titleBox } from "./title_box.js";

export function searchForm(attributes) {
  function leave(next) {
    element.reset();
    element.elements.text.blur();
    go(next);
  }
  const search = (text) => text.trim() && leave(address("/search", { text }));
  const box = titleBox(
    { name: "text", enterkeyhint: "search", ...attributes },
    {
      picked: (title) => leave(pageAddress(title)),
      last: (text) => ({ label: [h("span.muted", "Search the text for "), text], pick: () => search(text) }),
    },
  );
  const element = form("form", ({ text }) => search(text), box);
  element.role = "search";
  return element;
}
