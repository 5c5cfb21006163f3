// The words and badges for a task's state.

import { h } from "../../parts/dom.js";
import { counted } from "../../parts/wording.js";
import { address, pageAddress } from "../../shell/addresses.js";

export const SUGGESTIONS = {
  range: "Range",
  finding: "Finding",
  mapping: "Mapping",
  duplicate: "Duplicate",
  missing: "Missing concept",
  match: "Row match",
  translation: "Translation",
  fact: "Fact",
};
export const PRIORITIES = [
  ["normal", "Normal"],
  ["high", "High"],
  ["low", "Low"],
];

export const isSuggestion = (task) => task.kind in SUGGESTIONS;
export const taskAddress = (id) => address(`/tasks/${id}`);
export const suggestedPage = ({ title, lang }) => h("a", { href: pageAddress(title, { lang }) }, title);
/** A fact is rated, where the others are right or wrong. */
export const verdicts = (task) => (task.kind === "fact" ? ["Interesting", "Dull"] : ["Confirm", "Reject"]);

const badge = (colour, text) => h("span.badge", { class: colour }, text);

function dueBadge({ due, status }) {
  const day = new Date(`${due}T00:00`);
  const today = new Date().setHours(0, 0, 0, 0);
  if (status !== "done" && +day === today) return badge("amber", "Due today");
  const date = day.toLocaleDateString("en", { dateStyle: "medium" });
  return status !== "done" && day < today ? badge("red", `Overdue: ${date}`) : badge(null, `Due ${date}`);
}

export function badges(task) {
  const { assignee, status, decision } = task;
  return [
    isSuggestion(task) && badge("violet", SUGGESTIONS[task.kind]),
    task.kind === "automatic" && badge("violet", "Automatic"),
    task.failed && badge("red", "Failed"),
    decision &&
      badge(decision === "confirmed" ? "green" : "red", decision === "confirmed" ? "Confirmed" : "Rejected"),
    status === "done" && !decision && badge("green", "Done"),
    status === "assigned" && badge("amber", `Waiting for ${assignee}`),
    status === "accepted" && badge("blue", `Accepted by ${assignee}`),
    status === "declined" && badge("red", `Declined by ${assignee}`),
    task.priority !== "normal" &&
      badge(task.priority === "high" ? "red" : null, `${task.priority === "high" ? "High" : "Low"} priority`),
    task.due && dueBadge(task),
    task.broadcast && badge("amber", "Help wanted"),
    task.shared.length > 0 && h("small", `Shared with ${task.shared.join(", ")}`),
    task.steps > 0 && h("small", `${task.steps_done} of ${counted(task.steps, "step")} done`),
    task.comments > 0 && h("small", counted(task.comments, "comment")),
  ];
}
