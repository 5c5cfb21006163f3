// The forms that make tasks: by typing one, or from a method's doubts.

import { disclosure, drafted, field, form, select, submit } from "../../parts/controls.js";
import { fill, h } from "../../parts/dom.js";
import { later, notice, withCode } from "../../parts/states.js";
import { titleBox } from "../../parts/title_box.js";
import { capitalised, counted } from "../../parts/wording.js";
import { get, post } from "../../shell/api.js";
import { PRIORITIES } from "./labels.js";

export const ARGUMENT = "argument.";
const SOURCES = [
  ["ranges", "Learned ranges"],
  ["findings", "Proposed mappings and likely errors"],
  ["types", "Learned types"],
  ["translations", "Translations"],
  ["facts", "Facts to rate"],
];

export const given = (values) =>
  Object.fromEntries(Object.entries(values).filter(([, value]) => value.trim()));
export const dueField = (value) =>
  field("Due", h("input", { name: "due", value, placeholder: "friday, in 3 days, 2030-01-31" }));

export const argumentFields = ({ arguments: names, required }, values = {}) =>
  names.map((name) => {
    const attributes = { name: ARGUMENT + name, value: values[name], required: required.includes(name) };
    return field(capitalised(name), h("input", attributes));
  });

/** Pairs of a field's name and value, as the body that the server takes. */
export function asTask(fields) {
  const task = {};
  for (const [name, value] of fields) {
    if (name.startsWith(ARGUMENT)) (task.arguments ??= {})[name.slice(ARGUMENT.length)] = value;
    else task[name] = value;
  }
  return task;
}

async function operationFields() {
  const operations = await get("tasks/operations");
  const asked = h("div.row");
  const onchange = ({ target }) => {
    const operation = operations[target.selectedIndex - 1];
    fill(asked, operation && [h("small.whole", withCode(operation.summary)), argumentFields(operation)]);
  };
  const choices = [["", "None: a person does it"], ...operations.map(({ name }) => [name, name])];
  return [field("Automatic operation", select({ name: "operation", onchange }, choices)), asked];
}

export function addingForm(parent, added) {
  async function add(values, element) {
    await post("tasks", { parent, ...asTask(Object.entries(given(values))) });
    element.reset();
    element.elements.operation?.dispatchEvent(new Event("change"));
    await added();
  }
  const label = parent ? "New step" : "New task";
  return form(
    "form",
    add,
    h(
      "div.row",
      drafted(
        label,
        h("input.grow", {
          name: "text",
          "aria-label": label,
          placeholder: label,
          required: true,
          autocomplete: "off",
        }),
      ),
      submit("Add"),
    ),
    disclosure("Date, priority or operation", () => [
      h("div.row", dueField(), field("Priority", select({ name: "priority" }, PRIORITIES))),
      later(operationFields, "div.stack"),
    ]),
  );
}

export function fillingForm(filled) {
  const detail = h("div", { hidden: true });
  const DETAILS = {
    translations: () =>
      field("Into the language", h("input", { name: "to", required: true, placeholder: "fr" })),
    facts: () => field("About the page", titleBox({ name: "about", required: true })),
  };
  const onchange = ({ target }) => (fill(detail, DETAILS[target.value]?.()).hidden = !detail.firstChild);
  async function queue(values) {
    const tasks = await post("tasks/fill", given(values));
    notice(
      tasks.length
        ? `Queued ${counted(tasks.length, "suggestion")}.`
        : "There is nothing new to review there.",
    );
    await filled();
  }
  return form(
    "form.stack",
    queue,
    h("div.row", field("From", select({ name: "source", onchange }, SOURCES))),
    detail,
    h(
      "div.row.bottom",
      field(
        "How many",
        h("input", { name: "limit", type: "number", value: 10, min: 1, max: 500, required: true }),
      ),
      h("button", { type: "submit" }, "Queue them"),
    ),
    h(
      "small",
      withCode("The most doubtful come first. Ontologies and tables are queued with `kg tasks fill`."),
    ),
  );
}
