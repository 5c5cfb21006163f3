// A query that one writes, in Cypher or SPARQL.

import { field, form, submit, switcher } from "../../parts/controls.js";
import { fill, h } from "../../parts/dom.js";
import { parameters, remember } from "../../shell/addresses.js";
import { kept } from "../../shell/history.js";
import { PARAMETER, parametersIn } from "./named.js";

const LANGUAGES = [
  ["cypher", "Cypher"],
  ["sparql", "SPARQL"],
];
const STARTERS = {
  cypher: "MATCH (a:Article)-[r:IN_CATEGORY]->(c:Category)\nRETURN a, r, c\nLIMIT 25",
  sparql: "SELECT ?page ?category\nWHERE { ?page dct:subject ?category }\nLIMIT 25",
};
// A string or a comment is matched too, so that a dollar sign in one is passed over.
const TOKENS = {
  cypher: /"(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*'|\/\/.*|\$(\w+)/g,
  sparql: /"(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*'|<[^<>\s]*>|#.*|\$(\w+)/g,
};
// Browsers refuse much longer addresses.
const LONGEST_REMEMBERED = 20_000;

/** JSON if it is that, and otherwise text. */
function typed(text) {
  try {
    return JSON.parse(text);
  } catch {
    return text;
  }
}

const askedLanguage = (asked) => (asked.get("language") === "sparql" ? "sparql" : "cypher");

export function editor(asked, { run, stop }) {
  const drafts = {
    ...STARTERS,
    [askedLanguage(asked)]: asked.get("query") ?? STARTERS[askedLanguage(asked)],
  };
  const unsent = kept("unsent query");
  let language = unsent.get()?.language ?? askedLanguage(asked);
  Object.assign(drafts, unsent.get()?.drafts);
  const values = new Map(unsent.get()?.values ?? parametersIn(asked));
  const keep = () => unsent.set({ language, drafts, values: [...values] });
  const box = h("textarea.editor", {
    "aria-label": "Query",
    required: true,
    spellcheck: "false",
    autocapitalize: "off",
    "data-first": true,
  });
  const fields = h("div.row");
  const names = () => [
    ...new Set([...box.value.matchAll(TOKENS[language])].map((match) => match[1]).filter(Boolean)),
  ];
  const filled = () =>
    names()
      .filter((name) => values.get(name))
      .map((name) => [name, values.get(name)]);

  function changed() {
    drafts[language] = box.value;
    box.rows = Math.min(box.value.split("\n").length + 1, 24);
    const input = (name) =>
      h("input", {
        value: values.get(name),
        required: true,
        oninput: ({ target }) => values.set(name, target.value),
      });
    fill(
      fields,
      names().map((name) => field(`$${name}`, input(name))),
    );
  }

  function use(chosen) {
    box.value = drafts[(language = chosen)];
    changed();
  }

  const send = () =>
    run(language, {
      query: box.value,
      params: Object.fromEntries(filled().map(([name, text]) => [name, typed(text)])),
    });

  function submitted() {
    const given = Object.fromEntries(filled().map(([name, text]) => [PARAMETER + name, text]));
    const as = parameters().get("as");
    // The entry that is left shows its own query again. One that is too long for an address stays kept.
    unsent.set(null);
    remember(
      { language, query: box.value.length <= LONGEST_REMEMBERED ? box.value : null, ...given, as },
      { asStep: true },
    );
    if (box.value.length > LONGEST_REMEMBERED) keep();
    send();
  }

  box.addEventListener("input", changed);
  use(language);
  if (asked.get("query") === box.value && filled().length === names().length) send();
  const element = form(
    "form.card",
    submitted,
    h("div.row", switcher("Language", LANGUAGES, language, use)),
    box,
    fields,
    h("div.row", submit("Run"), stop, h("small.keys", h("kbd", "Ctrl"), " + ", h("kbd", "Enter"))),
  );
  element.addEventListener("input", keep);
  return element;
}
