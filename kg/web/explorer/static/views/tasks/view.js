// The tasks: all of them, or the one that the address names.

import { heading } from "../../parts/controls.js";
import { h } from "../../parts/dom.js";
import { address } from "../../shell/addresses.js";
import { get } from "../../shell/api.js";
import { signInForm } from "../../shell/sign_in.js";
import { board } from "./board.js";
import { detail } from "./detail.js";

const unknownTask = () => [
  heading("No such task", "It may have been deleted, or not be shared with you."),
  h("a", { href: address("/tasks") }, "See your tasks"),
];

export default async function view({ subject, parameters }) {
  if (!/^\d{0,15}$/.test(subject)) return unknownTask();
  const session = await get("session");
  if (!session.signed_in) return signInForm(session);
  const team = await get("tasks/people");
  if (!subject) return board(parameters, team);
  return detail(subject, team).catch((error) =>
    error.status === 404 ? unknownTask() : Promise.reject(error),
  );
}
