// The form that signs in, and the button that signs out.

import { button, field, form, heading, submit } from "../parts/controls.js";
import { fill, h } from "../parts/dom.js";
import { failure } from "../parts/states.js";
import { accepted, remove } from "./api.js";
import { forgetEntries } from "./history.js";
import { forgetProof, signIn } from "./session.js";

const REFUSED = "This token is mistyped, or has been revoked. Ask whoever runs this server for a new one.";

export function signInForm(session) {
  const outcome = h("div");
  const send = ({ token }) =>
    accepted(signIn(token)).then(
      () => location.reload(),
      (error) => fill(outcome, failure(error.status === 401 ? { ...error, message: REFUSED } : error)),
    );
  return form(
    "form.card.sign-in",
    send,
    heading("Sign in", [
      !session.sign_in_required && [
        "Tasks are private. To see yours, open the whole address that ",
        h("code", "kg serve"),
        " printed. ",
      ],
      "Whoever runs this server makes you a token with ",
      h("code", "kg tokens add NAME"),
      ".",
    ]),
    field(
      "Token",
      h("input", { name: "token", type: "password", required: true, autocomplete: "current-password" }),
    ),
    outcome,
    submit("Sign in"),
  );
}

export function signOutButton(person) {
  async function signOut() {
    // Without the proof the cookie is of no use, even if the server cannot be told.
    forgetEntries();
    await remove("session").finally(forgetProof);
    location.reload();
  }
  return button("Sign out", signOut, { class: "quiet", title: `Signed in as ${person}` });
}
