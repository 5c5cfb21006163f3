// Signs in and out. The server keeps the token in a cookie that no script can read.

import { button, field, form, heading, submit } from "../parts/controls.js";
import { fill, h } from "../parts/dom.js";
import { failure } from "../parts/states.js";
import { post, remove } from "./api.js";

export function signInForm() {
  const outcome = h("div");
  const signIn = ({ token }) =>
    post("session", { token }).then(
      () => location.reload(),
      (error) => fill(outcome, failure(error)),
    );
  return form(
    "form.card.sign-in",
    signIn,
    heading("Sign in", [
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
  const signOut = () => remove("session").then(() => location.reload());
  return button("Sign out", signOut, { class: "quiet", title: `Signed in as ${person}` });
}
