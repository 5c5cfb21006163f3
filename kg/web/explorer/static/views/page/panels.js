// The cards beside an article.

import { card, meter } from "../../parts/controls.js";
import { h } from "../../parts/dom.js";
import { categoryLink, outsideLink, pageLink } from "../../parts/links.js";
import { list } from "../../parts/lists.js";
import { empty, later } from "../../parts/states.js";
import { located } from "../../parts/things.js";
import { languageName } from "../../parts/wording.js";
import { address, pageAddress } from "../../shell/addresses.js";
import { get } from "../../shell/api.js";
import { wikiValue } from "../../shell/wikis.js";

const ABOUT_A_PICTURE = /image|img|photo|logo|caption|^alt$|^background$/i;
const IMAGE_FILE = /\.(gif|jpe?g|png|svg|tiff?|webp)$/i;

/** A field's value with its links. Their places count code points. */
function withLinks(value, links, redTargets) {
  const letters = [...value];
  const pieces = [];
  let done = 0;
  for (const { target, anchor, start, end } of links) {
    if (start < done) continue;
    const link = pageLink(target, { text: anchor, isRed: redTargets.has(target) });
    pieces.push(letters.slice(done, start).join(""), link);
    done = end;
  }
  return [...pieces, letters.slice(done).join("")];
}

export function infoboxCard({ template, fields, links }, isFirst, redTargets) {
  const row = ([key, value]) => [
    h("span", key.replaceAll("_", " ")),
    h("span", { dir: "auto" }, withLinks(value, Object.hasOwn(links, key) ? links[key] : [], redTargets)),
  ];
  const filled = Object.entries(fields).filter(([, value]) => value && !IMAGE_FILE.test(value));
  // No picture is shown, so what goes with one comes last.
  filled.sort(([a], [b]) => ABOUT_A_PICTURE.test(a) - ABOUT_A_PICTURE.test(b));
  return filled.length > 0 && card(template, list("ul.fields", filled, row, isFirst ? 16 : 4));
}

export function relatedCard(title) {
  const row = ({ b, score }) => {
    const why = {
      href: address("/compare", { a: title, b }),
      title: "See why",
      "aria-label": `Why ${b} is related`,
    };
    return [pageLink(b), h("a", why, meter(score))];
  };
  const related = async () => {
    const rows = await get("related", { a: title, limit: 10 });
    return rows.length ? list("ol.pairs", rows, row) : empty("No article shares a link with it.");
  };
  return card("Related articles", later(related));
}

export const categoriesCard = (names) =>
  card(
    "Categories",
    names.length ? list("ul.chips", names, categoryLink, 12) : empty("It is in no category."),
  );

/** By language, the addresses of those of a page's translations that are loaded. */
export async function loadedTranslations(languages) {
  const addresses = Object.entries(languages).map(async ([code, title]) => {
    const isLoaded = (await located([title], code)).get(title)?.article;
    return [code, isLoaded && pageAddress(title, wikiValue(code))];
  });
  return new Map((await Promise.all(addresses)).filter(([, href]) => href));
}

export function languagesCard(languages, loaded) {
  const row = ([code, title]) => {
    const link = loaded.has(code)
      ? h("a", { href: loaded.get(code) }, title)
      : /^[a-z-]+$/.test(code) &&
        outsideLink(`https://${code}.wikipedia.org/wiki/${encodeURIComponent(title)}`, title);
    return [h("bdi", { lang: code }, link || title), h("small", languageName(code))];
  };
  const preferred = [...loaded.keys(), ...navigator.languages, "en", "de", "fr", "es", "ja", "ru"];
  const rank = ([code]) => (preferred.includes(code) ? preferred.indexOf(code) : preferred.length);
  const rows = Object.entries(languages).sort((a, b) => rank(a) - rank(b));
  return rows.length > 0 && card("Languages", list("ul.pairs", rows, row, 8));
}
