// Reads the values in a query's result: nodes, edges, paths and IRIs.

import { categoryAddress, pageAddress } from "../shell/addresses.js";
import { loadedLanguages } from "../shell/header.js";

const RESOURCE = /^http:\/\/(?:([a-z-]+)\.)?dbpedia\.org\/resource\/(?:(Category|Template):)?(.+)$/;
const PAGE_LABELS = ["Article", "RedLink", "Redirect"];
const TITLE_COLUMN = /(^|\.)title$/;
const CATEGORY_COLUMN = /^category$/;

const isRecord = (value) => value?.constructor === Object;
export const isNode = (value) =>
  isRecord(value) && typeof value.label === "string" && typeof value.iri === "string";
export const isEdge = (value) =>
  isRecord(value) && typeof value.type === "string" && /^[A-Z_]+$/.test(value.type);
export const isPath = (value) => isRecord(value) && Array.isArray(value.nodes) && Array.isArray(value.edges);
export const isIri = (value) => typeof value === "string" && /^(https?:\/\/|urn:)\S+$/.test(value);

function unescaped(name) {
  try {
    return decodeURIComponent(name).replaceAll("_", " ");
  } catch {
    return name;
  }
}

export const lastPart = (iri) => unescaped(iri.match(/[^/#:]+(?=[/#:]*$)/)?.[0] ?? iri);

let namespaces = [];

/** The longest namespace comes first, as dbc: lies within dbr:. */
export function usePrefixes(prefixes) {
  namespaces = Object.entries(prefixes).sort(([, a], [, b]) => b.length - a.length);
}

export function abbreviated(text) {
  const [prefix, namespace] = namespaces.find(([, each]) => text.startsWith(each)) ?? [];
  return prefix ? `${prefix}:${text.slice(namespace.length)}` : text;
}

/** The name, the kind and, if the explorer has a view of it, the address of what a value stands for. */
export function thingOf(value, column = "") {
  const known = (kind, name, lang) => {
    const wiki = lang && { lang: lang === loadedLanguages[0] ? null : lang };
    const isHere = !lang || loadedLanguages.includes(lang);
    return {
      kind,
      name,
      href: isHere ? (kind === "category" ? categoryAddress : pageAddress)(name, wiki) : null,
    };
  };
  if (isNode(value)) {
    const name = String(value.title ?? lastPart(value.iri));
    if (value.label === "Category") return known("category", name, value.lang);
    if (PAGE_LABELS.includes(value.label))
      return known(value.label === "RedLink" ? "redlink" : "article", name, value.lang);
    return { kind: "other", name };
  }
  if (isIri(value)) {
    const [, lang = "en", namespace, name] = value.match(RESOURCE) ?? [];
    if (!name || namespace === "Template") return { kind: "other", name: lastPart(value) };
    return known(namespace ? "category" : "article", unescaped(name), lang);
  }
  if (value && CATEGORY_COLUMN.test(column)) return known("category", value);
  return value && TITLE_COLUMN.test(column) ? known("article", value) : { kind: "other", name: value };
}
