// Says what the values of a result stand for. Only what the server says that it has becomes a link.

import { categoryAddress, pageAddress } from "../shell/addresses.js";
import { post } from "../shell/api.js";
import { currentLanguage, loadedLanguages, wikiValue } from "../shell/wikis.js";
import { isIri, isNode, lastPart, readResource } from "./terms.js";

const KINDS_OF_NODES = { Article: "article", Redirect: "article", RedLink: "redlink", Category: "category" };
const TITLE_COLUMN = /(^|[._])(title|category|was|target)$/;
const MOST_ASKED = 10_000;

/** For each of these titles that a wiki knows, whether it is an `article`, a `red_link` and a `category`. */
export async function located(titles, lang) {
  const asked = [...new Set(titles)].slice(0, MOST_ASKED);
  if (!asked.length || !loadedLanguages.includes(lang)) return new Map();
  const rows = await post("locate", { titles: asked }, { values: { lang } });
  return new Map(rows.map((row) => [row.title, row]));
}

const kindIn = (row, isCategory) =>
  isCategory ? row?.category && "category" : (row?.article && "article") || (row?.red_link && "redlink");

function thing(kind, name, lang) {
  if (!kind || !loadedLanguages.includes(lang)) return { kind: "other", name };
  return { kind, name, href: (kind === "category" ? categoryAddress : pageAddress)(name, wikiValue(lang)) };
}

/** Resolves to a function from a value and its column to a `name`, a `kind` and, if it has a view, an `href`. */
export async function thingsIn(columns, rows) {
  const texts = columns.map((_, place) =>
    rows.flatMap((row) => row[place]).filter((value) => value && typeof value === "string"),
  );
  const titles = texts.map((values, place) =>
    TITLE_COLUMN.test(columns[place]) ? values.filter((value) => !isIri(value)) : [],
  );
  const resources = texts.flat().map(readResource).filter(Boolean);
  const wikis = [...new Set([currentLanguage(), ...loadedLanguages])];
  const askedOf = (lang) => [
    ...titles.flat(),
    ...resources.filter((each) => each.lang === lang).map(({ name }) => name),
  ];
  const known = new Map(
    await Promise.all(wikis.map(async (lang) => [lang, await located(askedOf(lang), lang)])),
  );

  // A title does not say whose it is. A column's titles are taken for those of the wiki and kind that has most.
  const homes = titles.map((values, place) => {
    const kinds = /category$/.test(columns[place]) ? [true, false] : [false, true];
    const places = wikis.flatMap((lang) => kinds.map((isCategory) => ({ lang, isCategory })));
    const count = ({ lang, isCategory }) =>
      values.filter((title) => kindIn(known.get(lang).get(title), isCategory)).length;
    return values.length && places.reduce((best, each) => (count(each) > count(best) ? each : best));
  });

  return (value, column) => {
    if (isNode(value))
      return thing(KINDS_OF_NODES[value.label], String(value.title ?? lastPart(value.iri)), value.lang);
    const home = isIri(value) ? readResource(value) : homes[columns.indexOf(column)];
    const name = isIri(value) ? (home?.name ?? lastPart(value)) : value;
    return thing(home && kindIn(known.get(home.lang)?.get(name), home.isCategory), name, home?.lang);
  };
}
