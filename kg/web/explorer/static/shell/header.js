// The bar above every view: search, the views, the wiki, the theme and the person.

import { select } from "../parts/controls.js";
import { h } from "../parts/dom.js";
import { searchForm } from "../parts/search_form.js";
import { address, chosenLanguage, go } from "./addresses.js";
import { signOutButton } from "./sign_in.js";
import { themeButton } from "./theme.js";

const VIEWS = {
  "/categories": "Categories",
  "/compare": "Compare",
  "/link": "Link",
  "/ranges": "Ranges",
  "/console": "Console",
  "/tasks": "Tasks",
};

/** The codes of the loaded wikis, the default one first. */
export let loadedLanguages = [];

const brand = () =>
  h("a.brand", { href: address("/") }, h("img", { src: "/static/icon.svg", alt: "", width: 26 }), "kg");

export const bareHeader = () => [brand(), h("div.settings", themeButton())];

export function fullHeader(session, languages) {
  loadedLanguages = languages;
  const home = brand();
  const search = searchForm({ "aria-label": "Search", placeholder: "Search", "aria-keyshortcuts": "/" });
  const links = Object.entries(VIEWS).map(([href, name]) => h("a", { href }, name));
  const wikis = select(
    {
      "aria-label": "Wiki",
      onchange: () => go(address("/", { lang: wikis.selectedIndex ? wikis.value : null })),
    },
    languages.map((code) => [code, code]),
  );

  function followAddress() {
    for (const link of [home, ...links]) link.href = address(link.pathname);
    for (const link of links) link.ariaCurrent = location.pathname.startsWith(link.pathname) ? "page" : null;
    wikis.value = chosenLanguage() ?? languages[0];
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
      languages.length > 1 && wikis,
      themeButton(),
      session.signed_in && signOutButton(session.person),
    ),
  ];
}
