// Starts the explorer, after a sign-in if the server asks for one.

import { fill, h } from "../parts/dom.js";
import { failure, notice } from "../parts/states.js";
import { chosenLanguage, parameters, remember } from "./addresses.js";
import { SIGN_IN_NEEDED, get } from "./api.js";
import { bareHeader, fullHeader } from "./header.js";
import { claimEntries, forgetEntries } from "./history.js";
import { startRouter } from "./router.js";
import { isProved, signInByKey, watchSession } from "./session.js";
import { signInForm } from "./sign_in.js";
import { applyTheme } from "./theme.js";
import { loadedLanguages } from "./wikis.js";

const header = document.getElementById("header");
const main = document.getElementById("view");

function askForToken(session) {
  fill(header, bareHeader());
  document.title = "Sign in · kg";
  fill(main, signInForm(session)).querySelector("input").focus();
}

/** What one person saw must not stay for the next, so the page starts anew. */
function follow({ person }) {
  async function check() {
    const now = await get("session").catch(() => ({ person: isProved() ? person : null }));
    if (now.person === person) return;
    main.replaceChildren();
    forgetEntries();
    location.reload();
  }
  watchSession(check);
  addEventListener(SIGN_IN_NEEDED, check);
}

applyTheme();
try {
  await signInByKey();
  const session = await get("session");
  claimEntries(session.person ?? "");
  follow(session);
  if (session.sign_in_required && !session.signed_in) askForToken(session);
  else {
    const languages = await get("wikis", { lang: null });
    if (chosenLanguage() && !languages.includes(chosenLanguage())) {
      notice(`No ${chosenLanguage()} wiki is loaded, so this is the ${languages[0]} one.`, { isError: true });
      remember({ ...Object.fromEntries(parameters()), lang: null });
    }
    loadedLanguages.push(...languages);
    fill(header, fullHeader(session));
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
