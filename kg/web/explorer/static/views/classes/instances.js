// The articles of a class as a table or a plot, with filters on their values.

import { button, field, form, select, submit, switcher } from "../../parts/controls.js";
import { fill, h, joined } from "../../parts/dom.js";
import { pageLink } from "../../parts/links.js";
import { table } from "../../parts/lists.js";
import { empty, slot } from "../../parts/states.js";
import { located } from "../../parts/things.js";
import { counted, number, termName, valueText } from "../../parts/wording.js";
import { pageAddress, remember } from "../../shell/addresses.js";
import { get } from "../../shell/api.js";
import { currentLanguage } from "../../shell/wikis.js";
import { resultMap } from "../console/result_map.js";

const MOST_LISTED = 1000;
const USUAL_COLUMNS = 3;
const COORDINATES = ["geo:lat", "geo:long"];
const SIGNS = {
  page: { "=": "is", "~": "contains" },
  text: { "~": "contains", "=": "is" },
  number: { ">": "is over", "<": "is under", "=": "is" },
  date: { "<": "is before", ">": "is after", "=": "is in" },
};
const EXAMPLES = { number: "2500000", date: "1900, or 1900-12-31" };

function filterForm(properties, added) {
  const [sign, value] = [h("select", { name: "sign" }), h("input", { name: "value", required: true })];
  const choices = properties.map(({ property, articles }) => [
    property,
    `${termName(property)} (${number(articles)})`,
  ]);
  const property = select({ name: "property", onchange: follow }, choices);
  function follow() {
    const { kind } = properties[property.selectedIndex];
    fill(
      sign,
      Object.entries(SIGNS[kind]).map(([each, words]) => h("option", { value: each }, words)),
    );
    value.placeholder = EXAMPLES[kind] ?? "";
  }
  follow();
  function add(values) {
    value.value = "";
    added(`${values.property} ${values.sign} ${values.value}`);
  }
  return form(
    "form.row.bottom",
    add,
    field("Property", property),
    field("Test", sign),
    field("Value", value),
    submit("Filter"),
  );
}

export async function instances(name, parameters) {
  const properties = await get("class-properties", { class: name });
  const kinds = new Map(properties.map(({ property, kind }) => [property, kind]));
  const state = {
    where: parameters.getAll("where"),
    order: parameters.get("order"),
    as: parameters.get("as"),
  };
  const [filters, found] = [h("div.row"), slot("div.stack")];
  const isTelling = ([property, kind]) =>
    property.startsWith("dbo:") && kind !== "text" && !property.includes("/");
  const usual = [...kinds]
    .filter(isTelling)
    .slice(0, USUAL_COLUMNS)
    .map(([property]) => property);

  function sorter(property) {
    const sign = { [property]: " ↑", [`-${property}`]: " ↓" }[state.order] ?? "";
    const order = state.order === `-${property}` ? property : `-${property}`;
    return button(termName(property) + sign, () => change({ order }), {
      class: "quiet",
      title: "Sort by this",
    });
  }

  async function asTable(shown, rows) {
    const titles = shown.flatMap((each, place) =>
      kinds.get(each) === "page" ? rows.flatMap((row) => row[place + 2] ?? []) : [],
    );
    const known = await located(titles, currentLanguage());
    const cell = (value, kind) => {
      const { article, red_link } = (kind === "page" && known.get(value)) || {};
      return article || red_link ? pageLink(value, { isRed: red_link }) : valueText(value, kind);
    };
    const columns = shown.map((each) => ({
      name: sorter(each),
      kind: kinds.get(each),
      isNumeric: kinds.get(each) === "number",
    }));
    const draw = ([title, , ...lists]) =>
      h(
        "tr",
        h("td", pageLink(title)),
        columns.map(({ kind, isNumeric }, place) =>
          h(
            isNumeric ? "td.numeric" : "td",
            joined(
              (lists[place] ?? []).map((value) => cell(value, kind)),
              "; ",
            ),
          ),
        ),
      );
    return table("Articles", [{ name: "Article" }, ...columns], rows, draw, 50);
  }

  async function results() {
    const named = [...state.where.map((each) => each.split(" ")[0]), state.order?.replace(/^-/, "")];
    const shown =
      state.as === "map" ? COORDINATES : [...new Set([...named, ...usual])].filter((each) => kinds.has(each));
    const { where, order } = state;
    const { columns, rows } = await get("instances", {
      class: name,
      where,
      order,
      show: shown,
      limit: MOST_LISTED,
      format: "table",
    });
    if (!rows.length) return empty("No article passes these filters.");
    const [[, total]] = rows;
    return [
      h(
        "h2",
        { role: "status" },
        counted(total, "article"),
        total > rows.length && `, of which the first ${number(rows.length)}`,
      ),
      state.as === "map"
        ? resultMap(columns, rows, (title) => ({ name: title, href: pageAddress(title) }))
        : await asTable(shown, rows),
    ];
  }

  function change(changed = {}) {
    remember(Object.assign(state, changed));
    const chip = (condition) => {
      const [property, sign, ...value] = condition.split(" ");
      const words = `${termName(property)} ${SIGNS[kinds.get(property)]?.[sign] ?? sign} ${value.join(" ")}`;
      const drop = () => change({ where: state.where.filter((each) => each !== condition) });
      return button(`${words} ×`, drop, { "aria-label": `Remove the filter: ${words}` });
    };
    fill(filters, state.where.map(chip)).hidden = !state.where.length;
    found.load(results);
  }

  change();
  const shapes = [
    ["", "Table"],
    ["map", "Map"],
  ];
  return [
    properties.length > 0 &&
      h(
        "section.card",
        { "aria-label": "Filters" },
        filterForm(properties, (added) => change({ where: [...state.where, added] })),
        filters,
      ),
    h(
      "section.card",
      { "aria-label": "Instances" },
      kinds.has(COORDINATES[0]) &&
        h(
          "div.row",
          switcher("Show as", shapes, state.as ?? "", (as) => change({ as })),
        ),
      found,
    ),
  ];
}
