// Tasks as an indented list. A row changes in place, so that a slip can be undone where it happened.

import { button } from "../../parts/controls.js";
import { fill, h } from "../../parts/dom.js";
import { notice } from "../../parts/states.js";
import { FORBIDDEN, get, post } from "../../shell/api.js";
import { badges, isSuggestion, suggestedPage, taskAddress, verdicts } from "./labels.js";

const DEEPEST_INDENT = 6;

/** `rows` has those of the whole list by their ids. */
function taskRow(first, me, rows, changed) {
  const row = h("li");
  row.style.setProperty("--depth", Math.min(first.depth, DEEPEST_INDENT));

  async function act(action) {
    try {
      draw(await post(`tasks/${first.id}/${action}`));
    } catch (error) {
      // Another person may have been first.
      if (error.status === FORBIDDEN) await row.refresh();
      throw error;
    }
    rows.get(first.parent)?.refresh();
    changed?.();
    // After a decision the next suggestion is ready for its own.
    const next =
      ["confirm", "reject"].includes(action) && row.nextElementSibling?.querySelector(`[name=${action}]`);
    (next || row.querySelector("input, button") || row.querySelector("a")).focus();
  }

  function draw(task) {
    const isDone = task.status === "done";
    const action = (label, name, kind) => button(label, () => act(name), { class: kind, name });
    const onchange = ({ target }) =>
      act(isDone ? "reopen" : "done").catch((error) => {
        target.checked = isDone;
        notice(error.message, { isError: true });
      });
    const [yes, no] = verdicts(task);
    const isFree = ["open", "declined"].includes(task.status);
    row.classList.toggle("done", isDone);
    fill(
      row,
      !isSuggestion(task) &&
        h("input", { type: "checkbox", checked: isDone, "aria-label": `Done: ${task.text}`, onchange }),
      h(
        "div.task",
        h("a", { href: taskAddress(task.id), dir: "auto" }, task.text),
        task.evidence && h("small", task.evidence),
        h("div.row", badges(task), task.title && h("small", suggestedPage(task))),
      ),
      h(
        "div.row.quick",
        task.status === "assigned" &&
          task.assignee === me && [action("Accept", "accept", "good"), action("Decline", "decline", "bad")],
        task.broadcast && isFree && task.owner !== me && action("I can help", "accept"),
        isSuggestion(task) &&
          (isDone
            ? action("Undo", "reopen", "quiet")
            : [action(yes, "confirm", "good"), action(no, "reject", "bad")]),
      ),
    );
  }

  row.refresh = async () => draw(await get(`tasks/${first.id}`));
  draw(first);
  return row;
}

export function taskRows(tasks, me, changed) {
  const rows = new Map();
  for (const task of tasks) rows.set(task.id, taskRow(task, me, rows, changed));
  return h("ul.tasks", [...rows.values()]);
}
