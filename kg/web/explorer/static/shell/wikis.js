// The wikis that are loaded, and the one that is shown.

import { chosenLanguage } from "./addresses.js";

/** Their codes, the default one first. */
export const loadedLanguages = [];

export const currentLanguage = () => chosenLanguage() ?? loadedLanguages[0];

/** For an address, which leaves the default wiki unsaid. */
export const wikiValue = (lang) => ({ lang: lang === loadedLanguages[0] ? null : lang });
