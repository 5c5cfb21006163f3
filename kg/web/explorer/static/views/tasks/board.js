// All the tasks that a person can see, with filters.

import { button, card, checkbox, heading, select, switcher } from "../../parts/controls.js";
import { h } from "../../parts/dom.js";
import { empty, slot } from "../../parts/states.js";
import { remember } from "../../shell/addresses.js";
import { get } from "../../shell/api.js";
import { kept } from "../../shell/history.js";
import { addingForm, fillingForm } from "./adding.js";
import { breakdownList } from "./breakdowns.js";
import { SUGGESTIONS } from "./labels.js";
import { taskRows } from "./rows.js";

const AT_A_TIME = 200;
const VIEWS = [
  ["", "All"],
  ["mine", "Mine"],
  ["delegated", "Delegated"],
  ["shared", "Shared"],
  ["help", "Help wanted"],
];
const KINDS = [
  ["", "Any kind"],
  ["todo", "To-do"],
  ["automatic", "Automatic"],
  ["review", "Any suggestion"],
  ...Object.entries(SUGGESTIONS),
];
const DATES = [
  ["", "Any date"],
  ["today", "Due by today"],
  ["in 7 days", "Due in a week"],
];

export function board(parameters, { me }) {
  const filters = Object.fromEntries(
    ["view", "kind", "due", "done"].map((name) => [name, parameters.get(name) ?? ""]),
  );
  const listed = slot();

  async function tasks(limit) {
    const found = await get("tasks", { ...filters, limit });
    if (found.length) {
      const more =
        found.length === limit && button("Show more", () => show(2 * limit), { class: "quiet more" });
      return [taskRows(found, me), more];
    }
    const isFiltered = filters.view || filters.kind || filters.due;
    return empty(
      isFiltered
        ? "No task passes these filters."
        : "Nothing is open. Add a task, or queue some suggestions to review.",
    );
  }

  const shown = kept("tasks shown", AT_A_TIME);
  const show = (limit = shown.get()) => listed.load(() => tasks(shown.set(limit)));
  function filter(name, value) {
    filters[name] = value;
    remember(filters);
    show();
  }
  const choice = (label, name, choices) =>
    select(
      { "aria-label": label, onchange: ({ target }) => filter(name, target.value) },
      choices,
      filters[name],
    );

  show();
  return [
    heading("Tasks", `You are ${me}. What you confirm or reject counts in the next run of its method.`),
    h(
      "div.columns",
      h(
        "section.card",
        { "aria-label": "Tasks" },
        addingForm(null, show),
        h(
          "div.row",
          switcher("Whose", VIEWS, filters.view, (view) => filter("view", view)),
          choice("Kind", "kind", KINDS),
          choice("Date", "due", DATES),
          checkbox("Finished too", {
            checked: Boolean(filters.done),
            onchange: ({ target }) => filter("done", target.checked ? "true" : ""),
          }),
        ),
        listed,
      ),
      h(
        "div.stack",
        card("Suggestions to review", fillingForm(show)),
        card("Saved breakdowns", breakdownList(me)),
      ),
    ),
  ];
}
