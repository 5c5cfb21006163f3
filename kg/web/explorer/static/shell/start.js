// Starts the explorer, after a sign-in if the server asks for one.

import { fill, h } from "../parts/dom.js";
import { failure } from "../parts/states.js";
import { SIGN_IN_NEEDED, get } from "./api.js";
import { bareHeader, fullHeader } from "./header.js";
import { startRouter } from "./router.js";
import { signInForm } from "./sign_in.js";
import { applyTheme } from "./theme.js";

const header = document.getElementById("header");
const main = document.getElementById("view");

function askForToken() {
  if (main.querySelector(".sign-in")) return;
  fill(header, bareHeader());
  document.title = "Sign in · kg";
  fill(main, signInForm()).querySelector("input").focus();
}

applyTheme();
addEventListener(SIGN_IN_NEEDED, askForToken);
try {
  const session = await get("session");
  if (session.person === null) askForToken();
  else {
    const info = await get("info", { lang: null });
    fill(header, fullHeader(session, Object.keys(info.languages)));
    startRouter(main);
  }
} catch (error) {
  fill(header, bareHeader());
  fill(
    main,
    h(
      "div.narrow",
      failure(error, () => location.reload()),
    ),
  );
}
