// Shows an article's formulas as MathML.

import { h } from "../../parts/dom.js";
import { post } from "../../shell/api.js";

const MATHML = "http://www.w3.org/1998/Math/MathML";
const MOST_FORMULAS = 5000;
const LONGEST = 10_000;

/** Each with its `start` and `end` in the text, and its `tree` if the server can read it. */
export async function formulasOf({ text, formulas }) {
  const shown = formulas.filter(({ start, end }) => end - start <= LONGEST).slice(0, MOST_FORMULAS);
  if (!shown.length) return [];
  const characters = [...text];
  const trees = await post("formulas", {
    tex: shown.map(({ start, end }) => characters.slice(start, end).join("")),
  });
  return shown.map((span, place) => ({ ...span, tree: trees[place] }));
}

function built(tree) {
  if (typeof tree === "string") return tree;
  const [tag, attributes, children] = tree;
  const element = document.createElementNS(MATHML, tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  element.append(...children.map(built));
  return element;
}

export const formula = (tree, tex) =>
  tree ? h("span.formula", { title: tex }, built(tree)) : h("code", tex);
