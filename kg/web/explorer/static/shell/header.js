// The bar above every view: search, the views, the wiki, the theme and the person.

import { select } from "../parts/controls.js";
import { h } from "../parts/dom.js";
import { searchForm } from "../parts/search_form.js";
import { address, go } from "./addresses.js";
import { signOutButton } from "./sign_in.js";
import { themeButton } from "./theme.js";
import { currentLanguage, loadedLanguages, wikiValue } from "./wikis.js";

const VIEWS = {
  "/categories": "Categories",
  "/classes": "Classes",
  "/communities": "Communities",
  "/compare": "Compare",
  "/link": "Link",
  "/ranges": "Ranges",
  "/changes": "Changes",
  "/console": "Console",
  "/tasks": "Tasks",
};

let translations = new Map();

/** By language, the address of what is shown. The wiki menu leads there until the view is left. */
export const offerTranslations = (addresses) => (translations = addresses);

const brand = () =>
  h("a.brand", { href: address("/") }, h("img", { src: "/static/icon.svg", alt: "", width: 26 }), "kg");

export const bareHeader = () => [brand(), h("div.settings", themeButton())];

export function fullHeader(session) {
  const home = brand();
  const search = searchForm({ "aria-label": "Search", placeholder: "Search", "aria-keyshortcuts": "/" });
  const links = Object.entries(VIEWS).map(([href, name]) => h("a", { href }, name));
  const wikis = select(
    {
      "aria-label": "Wiki",
      onchange: () => go(translations.get(wikis.value) ?? address("/", wikiValue(wikis.value))),
    },
    loadedLanguages.map((code) => [code, code]),
  );

  function followAddress() {
    for (const link of [home, ...links]) link.href = address(link.pathname);
    for (const link of links) link.ariaCurrent = location.pathname.startsWith(link.pathname) ? "page" : null;
    wikis.value = currentLanguage();
    translations = new Map();
  }
  followAddress();
  addEventListener("popstate", followAddress);
  addEventListener("keydown", (event) => {
    if (
      event.key !== "/" ||
      event.ctrlKey ||
      event.metaKey ||
      event.target.matches("input, textarea, select")
    )
      return;
    event.preventDefault();
    search.elements.text.focus();
  });

  return [
    home,
    search,
    h("nav", { "aria-label": "Views" }, links),
    h(
      "div.settings",
      loadedLanguages.length > 1 && wikis,
      themeButton(),
      session.signed_in && signOutButton(session.person),
    ),
  ];
}
