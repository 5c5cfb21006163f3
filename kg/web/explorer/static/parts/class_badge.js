// A class or datatype, in the same colour wherever it stands.

import { h } from "./dom.js";

const COLOURS = new Map([
  ["Person", "amber"],
  ["Place", "green"],
  ["Organisation", "blue"],
  ["Miscellaneous", "violet"],
]);

export const classBadge = (name, title) => h("span.badge", { class: COLOURS.get(name), title }, name);
