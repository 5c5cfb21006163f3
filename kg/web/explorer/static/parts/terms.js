// Reads the values in a query's result: nodes, edges, paths and IRIs.

const RESOURCE = /^http:\/\/(?:([a-z-]+)\.)?dbpedia\.org\/resource\/(?:(Category|Template):)?(.+)$/;

const isRecord = (value) => value?.constructor === Object;
export const isNode = (value) =>
  isRecord(value) && typeof value.label === "string" && typeof value.iri === "string";
export const isEdge = (value) =>
  isRecord(value) && typeof value.type === "string" && /^\w+$/.test(value.type) && !("iri" in value);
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

/** The `lang` and `name` of the page or category that an IRI stands for, if it stands for one. */
export function readResource(iri) {
  const [, lang = "en", namespace, name] = iri.match(RESOURCE) ?? [];
  return name && namespace !== "Template"
    ? { lang, name: unescaped(name), isCategory: Boolean(namespace) }
    : null;
}
