// The address of each view. All of them keep the wiki that `lang` picked.

import { branchEntry } from "./history.js";

export const parameters = () => new URLSearchParams(location.search);
export const chosenLanguage = () => parameters().get("lang");

export function address(path, values = {}) {
  const query = new URLSearchParams();
  for (const [name, value] of Object.entries({ lang: chosenLanguage(), ...values })) {
    for (const each of [value].flat())
      if (each !== null && each !== undefined && each !== "") query.append(name, each);
  }
  return query.size ? `${path}?${query}` : path;
}

const segment = (title) => encodeURIComponent(title.toWellFormed().replaceAll(" ", "_"));

export const pageAddress = (title, values) => address(`/page/${segment(title)}`, values);
export const categoryAddress = (name, values) => address(`/categories/${segment(name)}`, values);

/** Moves to another address of the view that is shown, without showing it anew. */
export function moveTo(next, { asStep = false } = {}) {
  if (next === location.pathname + location.search) return;
  if (asStep) branchEntry(next);
  else history.replaceState(history.state, "", next);
}

/** Writes a view's state into its address. */
export const remember = (values, options) => moveTo(address(location.pathname, values), options);

export function go(next) {
  history.pushState(null, "", next);
  dispatchEvent(new PopStateEvent("popstate"));
}
