// An article's typed facts, each with the field that it came from, and its tables and references.

import { card, disclosure } from "../../parts/controls.js";
import { h, isWebAddress } from "../../parts/dom.js";
import { outsideLink, pageLink } from "../../parts/links.js";
import { list, table } from "../../parts/lists.js";
import { located } from "../../parts/things.js";
import { counted, termName, valueText } from "../../parts/wording.js";

const general = (property) => property.replace(/^dbo:\w+\//, "dbo:");
const isAmount = ({ datatype }) => /^xsd:(double|float|.*[iI]nteger)$|^[^:]+$/.test(datatype);

export async function factsCard({ title, lang, facts }) {
  const known = await located(
    facts.filter((fact) => !fact.datatype).map((fact) => fact.value),
    lang,
  );
  const part = (name) => name.replace(`${title}__`, "part ");
  function valueOf(fact) {
    const { value, datatype } = fact;
    const { article, red_link } = (!datatype && known.get(value)) || {};
    if (article || red_link) return pageLink(value, { isRed: red_link });
    if (!datatype) return isWebAddress(value) ? outsideLink(value, value) : part(value);
    return [
      valueText(value, isAmount(fact) ? "number" : "text"),
      !datatype.includes(":") && ` ${termName(datatype)}`,
    ];
  }
  const row = (fact) =>
    h(
      "tr",
      h(
        "td",
        { title: fact.property },
        fact.subject !== title && h("small", `${part(fact.subject)}: `),
        termName(general(fact.property)),
      ),
      h("td", { dir: "auto" }, valueOf(fact)),
      h("td", h("small", { title: fact.template }, fact.key ?? fact.template)),
    );
  // Of one value in two units, the class's own is the one that people read.
  const withUnit = new Set(
    facts.filter(({ property }) => property !== general(property)).map(({ property }) => general(property)),
  );
  const isShown = ({ property }) => !withUnit.has(property);
  const columns = [{ name: "Property" }, { name: "Value" }, { name: "From the field" }];
  return card("Facts", table("Typed facts", columns, facts.filter(isShown), row, 12));
}

export function tablesCard(tables) {
  const one = ({ caption, header, rows }, place) => {
    const name = caption || `Table ${place + 1}`;
    const about = [header.slice(0, 4).join(", "), counted(rows.length, "row")].filter(Boolean).join(" · ");
    const columns = header.map((each) => ({ name: each }));
    const draw = (row) =>
      h(
        "tr",
        row.map((cell) => h("td", { dir: "auto" }, cell)),
      );
    return disclosure([name, h("small", ` · ${about}`)], () => table(name, columns, rows, draw, 30));
  };
  return card("Tables", tables.map(one));
}

export function referencesCard(references) {
  const one = ({ title, url }) => (url && isWebAddress(url) ? outsideLink(url, title ?? url) : title);
  return card(counted(references.length, "reference"), list("ol.references", references, one, 5));
}
