// A named query, with a field for each of its parameters.

import { button, field, form, submit } from "../../parts/controls.js";
import { h } from "../../parts/dom.js";
import { withCode } from "../../parts/states.js";
import { titleBox } from "../../parts/title_box.js";
import { capitalised } from "../../parts/wording.js";
import { address, chosenLanguage, go, remember } from "../../shell/addresses.js";
import { loadedLanguages } from "../../shell/header.js";

/** What a parameter's name starts with in an address. */
export const PARAMETER = "param.";

export const parametersIn = (parameters) =>
  new Map(
    [...parameters]
      .filter(([name]) => name.startsWith(PARAMETER))
      .map(([name, value]) => [name.slice(PARAMETER.length), value]),
  );

const prefixed = (values) =>
  Object.fromEntries(Object.entries(values).map(([name, value]) => [PARAMETER + name, value]));

/** The address of the same query in the editor, where a page is an IRI for SPARQL and the wiki a parameter. */
function copyAddress({ language, text, parameters }, values) {
  const lang = chosenLanguage() ?? loadedLanguages[0];
  const spelt = ({ name, kind }) => {
    if (!values[name] || kind === "integer") return values[name];
    if (language === "cypher" || kind !== "page") return JSON.stringify(values[name]);
    return `http://${lang === "en" ? "" : `${lang}.`}dbpedia.org/resource/${values[name].replaceAll(" ", "_")}`;
  };
  const given = Object.fromEntries(parameters.map((each) => [each.name, spelt(each)]));
  return address("/console", { language, query: text, ...prefixed({ lang, ...given }) });
}

export function namedQuery(query, parameters, { run, stop }) {
  const given = parametersIn(parameters);
  const subject = query.parameters.find(({ kind }) => ["page", "category", "template"].includes(kind));
  const centre = (params) =>
    subject && { value: params[subject.name], column: subject.kind === "page" ? "title" : subject.kind };
  const send = (params) => run(`queries/${query.name}`, { params }, centre(params));
  const control = ({ name, kind, default: usual }, place) => {
    const attributes = { name, value: given.get(name) ?? usual, required: true, "data-first": place === 0 };
    if (kind === "page") return field(capitalised(name), titleBox(attributes));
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
      button("Edit a copy", () => go(copyAddress(query, values()))),
    ),
  );
  if (Object.values(values()).every(Boolean)) send(values());
  return element;
}
