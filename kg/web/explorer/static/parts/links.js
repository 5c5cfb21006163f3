// Links to pages, to categories and out of the explorer.

import { categoryAddress, pageAddress } from "../shell/addresses.js";
import { h } from "./dom.js";

export const pageLink = (title, { text = title, isRed = false } = {}) =>
  h(
    isRed ? "a.red" : "a",
    { href: pageAddress(title), title: isRed ? `${title} (no page here)` : null },
    text,
  );

export const categoryLink = (name) => h("a", { href: categoryAddress(name) }, name);
export const outsideLink = (href, text) =>
  h("a.outside", { href, rel: "noreferrer", target: "_blank" }, text);
