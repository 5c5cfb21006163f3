// What a person can do with one task. The server says which of these they may.

import { button, card, disclosure, drafted, field, form, select, submit } from "../../parts/controls.js";
import { h } from "../../parts/dom.js";
import { later, notice } from "../../parts/states.js";
import { titleBox } from "../../parts/title_box.js";
import { address, go } from "../../shell/addresses.js";
import { get, patch, remove } from "../../shell/api.js";
import { ARGUMENT, argumentFields, asTask, dueField } from "./adding.js";
import { savingForm } from "./breakdowns.js";
import { PRIORITIES, isSuggestion, taskAddress, verdicts } from "./labels.js";

const CORRECTIONS = {
  range: () =>
    field(
      "The right class",
      h("input", { name: "correct", required: true, placeholder: "PER, ORG, LOC, MISC, xsd:date…" }),
    ),
  finding: () =>
    field(
      "The right class or property",
      h("input", { name: "correct", required: true, placeholder: "dbo:Film" }),
    ),
  translation: () => field("The right translation", h("input", { name: "correct", required: true })),
  mapping: () => field("The right page", titleBox({ name: "correct", required: true })),
  match: () => field("The right page", titleBox({ name: "correct", required: true })),
};

export const plainSubmit = (label) => h("button", { type: "submit" }, label);

export function mainActions(task, act) {
  const action = (right, label, name, kind) =>
    task.can.includes(right) && button(label, () => act(name), { class: kind });
  const [yes, no] = verdicts(task);
  const declining = () =>
    form(
      "form.row.bottom",
      (values) => act("decline", values),
      field("Reason, if any", drafted("reason", h("input", { name: "reason" }))),
      plainSubmit("Decline"),
    );
  const correcting = () =>
    form(
      "form.row.bottom",
      (values) => act("reject", values),
      CORRECTIONS[task.kind](),
      plainSubmit("Correct it"),
    );
  return [
    h(
      "div.row",
      action("decide", yes, "confirm", "good"),
      action("decide", no, "reject", "bad"),
      (task.operation || task.hasAutomaticSteps) &&
        action("run", task.operation ? "Run" : "Run the automatic steps", "run", "primary"),
      !isSuggestion(task) && action("done", "Mark as done", "done", "good"),
      action("accept", task.status === "assigned" ? "Accept" : "Take it on", "accept"),
      action("reopen", task.decision ? "Take the decision back" : "Reopen", "reopen"),
    ),
    task.can.includes("decide") &&
      task.kind in CORRECTIONS &&
      disclosure("Reject it, and say what is right", correcting),
    task.can.includes("decline") && disclosure("Decline…", declining),
  ];
}

async function editingForm(task, changed) {
  const others = (await get("tasks")).filter((each) => each.id !== task.id && !isSuggestion(each));
  const places = new Map([[0, "No other task"], ...others.map(({ id, text }) => [id, text])]);
  const place = task.parent ?? 0;
  if (!places.has(place)) places.set(place, `Task ${place}`);
  const shown = { text: task.text, due: task.due ?? "", priority: task.priority, parent: `${place}` };
  for (const [name, value] of Object.entries(task.arguments ?? {})) shown[ARGUMENT + name] = value;
  // Only what was edited is sent, so that another person's change of another field stays.
  function save(values) {
    const edited = asTask(Object.entries(values).filter(([name, value]) => value !== (shown[name] ?? "")));
    if (!Object.keys(edited).length) return notice("Nothing was changed.");
    if (edited.due?.trim() === "") edited.due = "none";
    return patch(`tasks/${task.id}`, edited).then(changed);
  }
  const operations = task.arguments ? await get("tasks/operations") : [];
  const operation = operations.find(({ name }) => name === task.operation.split(" ")[0]);
  const element = form(
    "form.stack",
    save,
    !isSuggestion(task) && field("Text", h("input", { name: "text", value: task.text, required: true })),
    operation && argumentFields(operation, task.arguments),
    dueField(task.due),
    field("Priority", select({ name: "priority" }, PRIORITIES, task.priority)),
    field("A step of", select({ name: "parent" }, [...places], place)),
    submit("Save"),
  );
  for (const control of element.querySelectorAll("[name]")) drafted(`edited ${control.name}`, control);
  return element;
}

export function changesCard(task, changed) {
  async function discard() {
    if (!confirm(`Delete “${task.text}”${task.steps ? " and its steps" : ""}?`)) return;
    await remove(`tasks/${task.id}`);
    go(task.parent ? taskAddress(task.parent) : address("/tasks"));
  }
  const offered = [
    task.can.includes("edit") && disclosure("Edit", () => later(() => editingForm(task, changed))),
    task.steps > 0 && disclosure("Save the steps to use again", () => savingForm(task)),
    task.can.includes("remove") && button("Delete", discard, { class: "bad" }),
  ];
  return offered.some(Boolean) && card("Change", offered);
}
