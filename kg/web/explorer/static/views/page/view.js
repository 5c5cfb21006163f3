// One article or red link, with all that is known of it.

import { neighbourhood } from "../../graph/neighbourhood.js";
import { degrees } from "../../graph/places.js";
import { classBadge } from "../../parts/class_badge.js";
import { card, heading } from "../../parts/controls.js";
import { h } from "../../parts/dom.js";
import { classLink, outsideLink, pageLink } from "../../parts/links.js";
import { list } from "../../parts/lists.js";
import { searchForm } from "../../parts/search_form.js";
import { empty, later, withCode } from "../../parts/states.js";
import { counted } from "../../parts/wording.js";
import { address } from "../../shell/addresses.js";
import { get } from "../../shell/api.js";
import { offerTranslations } from "../../shell/header.js";
import { factsCard, referencesCard, tablesCard } from "./data.js";
import { categoriesCard, infoboxCard, languagesCard, loadedTranslations, relatedCard } from "./panels.js";
import { articleText } from "./text.js";

const DBO = "http://dbpedia.org/ontology/";

function unknownPage(typed, message) {
  const similar = async () => {
    const rows = await get("complete", { text: typed, limit: 8 });
    return list("ul.chips", rows, ({ title }) => pageLink(title));
  };
  return h(
    "div.stack.narrow",
    heading("No such page", withCode(message)),
    later(similar),
    h("a", { href: address("/search", { text: typed }) }, `Search the text for “${typed}”`),
  );
}

function titleBlock(summary, page, classes) {
  const { title } = summary;
  const origin = ({ iri, via }) => (via ? `${iri}, learned from: ${via.split(" ").join(", ")}` : iri);
  // A mapped class comes with all those above it, and their namesakes in other vocabularies.
  const isTelling = ({ iri, via }) =>
    via || !page?.types.length || iri === DBO + page.types[0].replace("dbo:", "");
  const badge = (each) => {
    const shown = classBadge(each.class ?? each.iri, origin(each));
    return each.iri.startsWith(DBO) ? classLink(each.iri.replace(DBO, "dbo:"), shown) : shown;
  };
  return h(
    "div",
    h("h1", { dir: "auto" }, title),
    h(
      "div.row.facts",
      summary.red_link && h("span.badge.red", "Red link"),
      page?.disambiguation && h("span.badge", "Disambiguation"),
      classes.filter(isTelling).map(badge),
      h(
        "a",
        { href: address("/console", { name: "backlinks", "param.title": title }) },
        counted(summary.in_links, "in-link"),
      ),
      page &&
        h(
          "a",
          { href: address("/console", { name: "links", "param.title": title }) },
          counted(summary.out_links, "out-link"),
        ),
      h("a", { href: address("/console", { name: "describe", "param.title": title }) }, "Triples"),
      h("a", { href: address("/compare", { a: title }) }, "Compare with…"),
      page?.coordinates && `${degrees(page.coordinates.lat, "NS")} ${degrees(page.coordinates.lon, "EW")}`,
      page?.url && outsideLink(page.url, "Its source"),
      page?.wikidata &&
        outsideLink(`https://www.wikidata.org/wiki/${encodeURIComponent(page.wikidata)}`, page.wikidata),
    ),
  );
}

export default async function view({ subject }) {
  if (!subject.trim())
    return h(
      "div.stack.narrow",
      heading("Which page?"),
      searchForm({ "aria-label": "Title", "data-first": true }),
    );
  let summary;
  try {
    summary = await get("link-summary", { title: subject });
  } catch (error) {
    if (error.status === 404) return unknownPage(subject, error.message);
    throw error;
  }
  const { title } = summary;
  const [page, classes] = await Promise.all([
    summary.red_link ? null : get("page", { title }),
    get("classes", { title }),
  ]);
  const translations = await loadedTranslations(page?.languages ?? {});
  offerTranslations(translations);
  const redTargets = new Set(summary.red_targets);
  const text = page
    ? await articleText(page, redTargets)
    : empty(
        "This knowledge base has no article of this title. It knows the concept from the articles that link to it.",
      );
  const infoboxes = (page?.infoboxes ?? [])
    .map((box, place) => infoboxCard(box, place === 0, redTargets))
    .filter(Boolean);
  const beside = [relatedCard(title), page && languagesCard(page.languages, translations)];
  const main = [
    card("Abstract", text),
    neighbourhood(title),
    page?.facts.length > 0 && (await factsCard(page)),
    page?.tables?.length > 0 && tablesCard(page.tables),
    page && categoriesCard(page.categories),
    page?.references?.length > 0 && referencesCard(page.references),
  ];
  return [
    titleBlock(summary, page, classes),
    h(
      "div.columns.article",
      h("div.stack", main, infoboxes.length > 0 && h("div.tiles", beside)),
      h("div.stack.beside", infoboxes.length > 0 ? infoboxes : beside),
    ),
  ];
}
