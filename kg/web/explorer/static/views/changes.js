// What the last load changed.

import { button, heading, switcher } from "../parts/controls.js";
import { h } from "../parts/dom.js";
import { resultTable } from "../parts/result_table.js";
import { empty, slot } from "../parts/states.js";
import { thingsIn } from "../parts/things.js";
import { capitalised, number } from "../parts/wording.js";
import { remember } from "../shell/addresses.js";
import { get } from "../shell/api.js";
import { kept } from "../shell/history.js";
import { currentLanguage } from "../shell/wikis.js";

const KINDS = ["pages", "links", "categories", "facts"];
const AT_A_TIME = 1000;

export default async function view({ parameters }) {
  const { edition, changes } = await get("info", { lang: currentLanguage() });
  if (edition === 1)
    return [
      heading("Changes"),
      h("div.card", empty("There has been one load. After the next, this lists what it changed.")),
    ];
  const listed = slot("section.card");
  listed.ariaLabel = "Changes";
  const skipped = kept("changes skipped", 0);

  async function changed(of, offset) {
    const { columns, rows } = await get("changes", { of, offset, limit: AT_A_TIME, format: "table" });
    if (!rows.length) return empty(`The last load changed no ${offset ? "more " : ""}${of}.`);
    const step = (label, by) => button(label, () => show(of, offset + by), { class: "quiet" });
    return [
      resultTable(columns, rows, await thingsIn(columns, rows)),
      h(
        "div.row",
        offset > 0 && step("The thousand before", -AT_A_TIME),
        rows.length === AT_A_TIME && step("The next thousand", AT_A_TIME),
      ),
    ];
  }

  function show(of, offset = 0) {
    remember({ of });
    return listed.load(() => changed(of, skipped.set(offset)));
  }

  const first = KINDS.find((kind) => kind === parameters.get("of")) ?? KINDS[0];
  show(first, skipped.get());
  const figure = ([change, count]) => h("li", h("strong", number(count)), h("small", change));
  return [
    heading("Changes", "What the last load did to the articles."),
    h("ul.figures.card", Object.entries(changes[currentLanguage()] ?? {}).map(figure)),
    h(
      "div.row",
      switcher(
        "Of",
        KINDS.map((kind) => [kind, capitalised(kind)]),
        first,
        show,
      ),
    ),
    listed,
  ];
}
