// A named query, with a field for each of its parameters.

import { button, field, form, submit } from "../../parts/controls.js";
import { h } from "../../parts/dom.js";
import { withCode } from "../../parts/states.js";
import { titleBox } from "../../parts/title_box.js";
import { capitalised } from "../../parts/wording.js";
import { address, categoryAddress, go, pageAddress, remember } from "../../shell/addresses.js";
import { post } from "../../shell/api.js";

/** What a parameter's name starts with in an address. */
export const PARAMETER = "param.";

const COMPLETIONS = { page: "complete", category: "complete-category" };

export const parametersIn = (parameters) =>
  new Map(
    [...parameters]
      .filter(([name]) => name.startsWith(PARAMETER))
      .map(([name, value]) => [name.slice(PARAMETER.length), value]),
  );

const prefixed = (values) =>
  Object.fromEntries(Object.entries(values).map(([name, value]) => [PARAMETER + name, value]));

/** The address of the same query in the editor, with its parameters as the server resolves them. */
async function copyAddress({ name, language, text }, params) {
  const isFilled = Object.values(params).every(Boolean);
  const resolved = isFilled ? await post(`queries/${name}/arguments`, { params }) : {};
  const spelt = Object.entries(resolved).map(([key, value]) => [key, JSON.stringify(value)]);
  return address("/console", { language, query: text, ...prefixed(Object.fromEntries(spelt)) });
}

function centreOf({ name, kind }, params) {
  const href = { page: pageAddress, category: categoryAddress }[kind]?.(params[name]);
  return { name: params[name], kind: { page: "article", category: "category" }[kind] ?? "other", href };
}

export function namedQuery(query, parameters, { run, stop }) {
  const given = parametersIn(parameters);
  const subject = query.parameters.find(({ kind }) => ["page", "category", "template"].includes(kind));
  const send = (params) => run(`queries/${query.name}`, { params }, subject && centreOf(subject, params));
  const control = ({ name, kind, default: usual }, place) => {
    const attributes = { name, value: given.get(name) ?? usual, required: true, "data-first": place === 0 };
    if (kind in COMPLETIONS)
      return field(capitalised(name), titleBox(attributes, { route: COMPLETIONS[kind] }));
    return field(
      capitalised(name),
      h("input", { ...attributes, ...(kind === "integer" && { type: "number", min: 0 }) }),
    );
  };
  const values = () => Object.fromEntries(new FormData(element));
  const element = form(
    "form.card",
    (params) => {
      remember({ name: query.name, ...prefixed(params) }, { asStep: true });
      send(params);
    },
    h("div", h("h2.subject", query.name), h("p.muted", withCode(query.description))),
    h("pre.editor", { tabindex: 0 }, query.text.replace(/^(\/\/|#).*\n/gm, "").trim()),
    h("div.row", query.parameters.map(control)),
    h(
      "div.row",
      submit("Run"),
      stop,
      button("Edit a copy", async () => go(await copyAddress(query, values()))),
    ),
  );
  if (Object.values(values()).every(Boolean)) send(values());
  return element;
}
