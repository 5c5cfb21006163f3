// The address of each view. All of them keep the wiki that `lang` picked.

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

/** Writes a view's state into its address, without showing the view anew. */
export function remember(values, { asStep = false } = {}) {
  const next = address(location.pathname, values);
  if (next === location.pathname + location.search) return;
  history[asStep ? "pushState" : "replaceState"](null, "", next);
}

export function go(next) {
  history.replaceState({ ...history.state, scrolled: scrollY }, "");
  history.pushState(null, "", next);
  dispatchEvent(new PopStateEvent("popstate"));
}
