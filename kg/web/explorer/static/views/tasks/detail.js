// One task, with its steps, its result and its history.

import { card, disclosure, drafted, form, meter, submit } from "../../parts/controls.js";
import { fill, h, joined } from "../../parts/dom.js";
import { resultTable } from "../../parts/result_table.js";
import { later, withCode } from "../../parts/states.js";
import { thingsIn } from "../../parts/things.js";
import { moment } from "../../parts/wording.js";
import { address } from "../../shell/addresses.js";
import { FORBIDDEN, get, post } from "../../shell/api.js";
import { changesCard, mainActions } from "./actions.js";
import { addingForm } from "./adding.js";
import { breakdownList } from "./breakdowns.js";
import { badges, isSuggestion, suggestedPage, taskAddress } from "./labels.js";
import { peopleCard } from "./people.js";
import { taskRows } from "./rows.js";

async function resultOf(objects) {
  const columns = Object.keys(objects[0] ?? {});
  const rows = objects.map((row) => columns.map((name) => row[name]));
  return resultTable(columns, rows, await thingsIn(columns, rows));
}

function lastFailure({ history }) {
  const { text } = history.findLast(({ event }) => event === "failed");
  return h("p.failure", { role: "alert" }, h("span", "Its last run failed. ", withCode(text)));
}

function entry({ at, person, event, text }) {
  const isComment = event === "comment";
  return h(
    isComment ? "li.comment" : "li",
    h(
      "small",
      joined(
        [
          h("strong", person),
          !isComment && [event, text && `: ${text}`].filter(Boolean).join(""),
          moment(at),
        ],
        " · ",
      ),
    ),
    isComment && h("p", { dir: "auto" }, text),
  );
}

export async function detail(id, { me, people }) {
  const view = h("div.stack");
  const state = h("div.row");

  async function refresh() {
    const [task, steps] = await Promise.all([get(`tasks/${id}`), get("tasks", { under: id, done: true })]);
    const parent = task.parent && (await get(`tasks/${task.parent}`));
    const focused = view.contains(document.activeElement) ? document.activeElement : null;
    draw({ ...task, hasAutomaticSteps: steps.some((step) => step.operation) }, steps, parent);
    if (!focused) return;
    // All was drawn anew, so the keyboard's place must be given back.
    const same = [...view.querySelectorAll("[placeholder][aria-label]")].find(
      (box) => box.ariaLabel === focused.ariaLabel,
    );
    (same ?? view.querySelector("h1")).focus({ preventScroll: true });
  }

  async function act(action, body, on = id) {
    try {
      await post(`tasks/${on}/${action}`, body);
    } catch (error) {
      // A run that fails half way has changed the task, and a right is lost when another person was first.
      if (action === "run" || (error.status === FORBIDDEN && action !== "comment")) await refresh();
      throw error;
    }
    await refresh();
  }

  function draw(task, steps, parent) {
    const recount = async () => fill(state, badges(await get(`tasks/${id}`)));
    const mayAdd = task.can.includes("add") && !isSuggestion(task);
    const commenting = form(
      "form.row.bottom",
      (values) => act("comment", values),
      drafted(
        "comment",
        h("textarea.grow", {
          name: "text",
          rows: 2,
          required: true,
          "aria-label": "Comment",
          placeholder: "Comment",
        }),
      ),
      submit("Comment"),
    );
    const summary = h(
      "section.card",
      h(
        "small",
        joined(
          [
            h("a", { href: address("/tasks") }, "Tasks"),
            parent && h("a", { href: taskAddress(parent.id) }, parent.text),
            `Task ${task.id}`,
          ],
          " › ",
        ),
      ),
      h("h1.subject", { dir: "auto", tabindex: -1 }, task.text),
      fill(state, badges(task)),
      task.evidence && h("p", task.evidence),
      (task.title || task.score !== null) &&
        h("div.row", task.score !== null && meter(task.score), task.title && suggestedPage(task)),
      task.operation && h("p", h("code", task.operation)),
      task.failed && lastFailure(task),
      mainActions(task, act),
    );
    const stepsCard =
      (steps.length > 0 || mayAdd) &&
      card(
        "Steps",
        steps.length > 0 && taskRows(steps, me, recount),
        mayAdd && [
          addingForm(task.id, refresh),
          disclosure("Add a saved breakdown", () => breakdownList(me, task.id, refresh)),
        ],
      );
    fill(
      view,
      h(
        "div.columns",
        h(
          "div.stack",
          summary,
          task.result &&
            card(
              "Result",
              later(() => resultOf(task.result)),
            ),
          stepsCard,
          card("History", h("ol.history", task.history.map(entry)), commenting),
        ),
        h("div.stack", peopleCard(task, people, act), changesCard(task, refresh)),
      ),
    );
  }

  await refresh();
  return view;
}
