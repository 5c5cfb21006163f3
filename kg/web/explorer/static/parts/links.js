// Links to pages, to categories and out of the explorer.

import { address, categoryAddress, pageAddress } from "../shell/addresses.js";
import { h } from "./dom.js";
import { termName } from "./wording.js";

export const pageLink = (title, { text = title, isRed = false } = {}) =>
  h(
    isRed ? "a.red" : "a",
    { href: pageAddress(title), title: isRed ? `${title} (no page here)` : null },
    text,
  );

export const categoryLink = (name) => h("a", { href: categoryAddress(name) }, name);
export const classLink = (term, text = termName(term)) =>
  h("a", { href: address(`/classes/${encodeURIComponent(term.replace("dbo:", ""))}`) }, text);
export const outsideLink = (href, text) =>
  h("a.outside", { href, rel: "noreferrer", target: "_blank" }, text);
