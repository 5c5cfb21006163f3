// Who can read a task, by which right, and the forms that change that.

import { button, card, field, form } from "../../parts/controls.js";
import { h } from "../../parts/dom.js";
import { plainSubmit } from "./actions.js";
import { taskAddress } from "./labels.js";

const RIGHTS = { broadcast: "call for help" };
const ENDINGS = { owner: "Take over from", assignee: "Unassign", shared: "Stop sharing with" };

function reader({ person, right, task: place, can_end }, task, act) {
  const above = place ? h("a", { href: taskAddress(place) }, `task ${place}`) : "a task above";
  const end = () =>
    person ? act("unshare", { people: [person] }, place) : act("broadcast", { on: false }, place);
  return h(
    "li",
    h(
      "span",
      person ?? "Everyone",
      " ",
      h("small", RIGHTS[right] ?? right, place !== task.id && [", by ", above]),
    ),
    can_end &&
      button("Remove", end, {
        class: "quiet",
        "aria-label": person ? `${ENDINGS[right]} ${person}` : "Stop sharing with everyone",
      }),
  );
}

export function peopleCard(task, people, act) {
  const naming = (label, verb, send) =>
    form(
      "form.row.bottom",
      send,
      field(label, h("input", { name: "person", list: "people", required: true, autocomplete: "off" })),
      plainSubmit(verb),
    );
  return card(
    "People",
    h(
      "ul.pairs",
      task.readers.map((each) => reader(each, task, act)),
    ),
    h(
      "datalist",
      { id: "people" },
      people.map((value) => h("option", { value })),
    ),
    task.can.includes("assign") && naming("Assign to", "Assign", (values) => act("assign", values)),
    task.can.includes("share") &&
      naming("Share with", "Share", ({ person }) => act("share", { people: [person] })),
    task.can.includes("broadcast") &&
      button(task.broadcast ? "Withdraw the call for help" : "Call for help", () =>
        act("broadcast", { on: !task.broadcast }),
      ),
  );
}
