"""The mappings, and the types that follow from them, as RDF that a reasoner can trust."""

from __future__ import annotations

import pyarrow as pa

from kg.algorithms.enrichment.evidence import LazyTagger
from kg.algorithms.enrichment.learning import Learned
from kg.algorithms.enrichment.mapping import IS_YEAR
from kg.algorithms.enrichment.thresholds import UNTAGGED
from kg.algorithms.enrichment.verdicts import weighted_vote
from kg.schema.graph import ARTICLE, RED_LINK, REDIRECTS_TO
from kg.schema.rdf import PREFIXES, expand, term
from kg.schema.site import Site
from kg.stores.rdf.loaded_triples import TERM_MACROS
from kg.stores.rdf.provenance import WIKIMEDIA_LICENCE
from kg.stores.tables import quote

CLASS_NAMES = {"PER": "dbo:Person", "ORG": "dbo:Organisation", "LOC": "dbo:Place", "MISC": "kg:Miscellaneous"}

_OURS = PREFIXES["kg"]
_SCORES = "share::DOUBLE AS share, support::DOUBLE AS support, count::BIGINT AS count"
_NOTHING_OVERRULED = "SELECT '' AS thing, '' AS class, false AS is_known LIMIT 0"
# In a script with capitals, one word is a given name or a surname, which many people share.
_PART_OF_A_NAME = r"^\S*\p{Lu}\S*$"
# Such as `NA`, `N/A`, `II`, `St.` or `TBA`. A short name that stands for one thing has a page.
_JUNK = r"^\PL*$|^(\PL*\p{Lu}){1,4}\PL*$|^\p{Lu}\p{Ll}?\.?$|^(None|Unknown|Various)$"
_SUMMARY = {
    "rdfs:range": "ranges",
    "rdfs:range of a shared property": "shared_ranges",
    "kg:describes": "described",
    "rdf:type from the text": "typings WHERE via = 'text'",
    "rdf:type through a range": "typings WHERE via = 'range'",
    "rdf:type through a template": "typings WHERE via = 'template'",
    "things typed": "(SELECT DISTINCT thing, class FROM typings)",
    "of them with no article": (
        f"(SELECT DISTINCT thing, class FROM typings ANTI JOIN (FROM pages WHERE label = '{ARTICLE.label}') "
        "ON iri = thing)"
    ),
    "values left out as unfit": "ranged WHERE NOT fits",
}


class LearnedStatements:
    def __init__(self, learned: Learned, overruled: str = _NOTHING_OVERRULED) -> None:
        """`overruled` is SQL for each `thing` and `class` that finer types deny, or that `is_known`."""
        self._learned = learned
        self._execute = learned.tables.execute
        self._site: Site = learned.tables.generation.manifest.site(learned.lang)
        classes = " ".join(f"WHEN '{name}' THEN '{expand(iri)}'" for name, iri in CLASS_NAMES.items())
        self._execute(f"""
            {TERM_MACROS}
            CREATE MACRO is_datatype(class) AS starts_with(class, 'xsd:');
            CREATE MACRO class_term(class) AS iri_term(if(
                is_datatype(class), '{PREFIXES["xsd"]}' || class[5:],
                CASE class {classes} ELSE '{_OURS}class:' || iri_name(class) END));
            -- The class is a part of it, so that Washington the man is not Washington the place.
            CREATE MACRO name_iri(class, name) AS
                {quote(f"{_OURS}name:{self._site.lang}:")} || iri_name(class || ':' || name);
            CREATE TABLE overruled AS {overruled};
        """)
        self._define_named_pages()
        self._define_ranged()
        self._define_typings()
        self._heed_finer_types()
        self._define_shared_ranges()

    def query(self, name: str, source: LazyTagger, heeded: str, confidence: float | None) -> str:
        """SQL for `subject`, `predicate`, `object` and the scores, in the enrichment of this name.

        It records the fingerprint of the `heeded` decisions, and the `confidence` if that played a part.
        """
        label = f"text_term(name, {quote(self._site.language_tag)})"
        properties = "(SELECT DISTINCT property, predicate, template, key FROM ranged)"
        parts = [
            (
                "property",
                "rdfs:range",
                f"class_term(class) AS object, {_SCORES}",
                f"{properties} JOIN ranges USING (template, key)",
            ),
            ("property", "rdfs:subPropertyOf", "iri_term(predicate) AS object", properties),
            (
                "property",
                "rdfs:label",
                "quoted(concat_ws(': ', nullif(template, ''), key)) AS object",
                properties,
            ),
            ("predicate", "rdfs:range", f"class_term(class) AS object, {_SCORES}", "shared_ranges"),
            (
                "iri",
                "kg:describes",
                f"class_term(class) AS object, {_SCORES}",
                "pages JOIN (SELECT DISTINCT template, target FROM used_templates) ON id = target "
                "JOIN described USING (template)",
            ),
            (
                "thing",
                "rdf:type",
                "class_term(class) AS object, via, share::DOUBLE AS share, count::BIGINT AS count",
                "(SELECT thing, class, string_agg(via, ' ' ORDER BY via) AS via, max(share) AS share, "
                "sum(count) AS count FROM typings ANTI JOIN overruled USING (thing, class) GROUP BY ALL)",
            ),
            ("thing", "rdfs:label", f"{label} AS object", "typings WHERE name IS NOT NULL"),
        ]
        queries = [
            f"SELECT DISTINCT iri_term({subject}) AS subject, '{term(predicate)}' AS predicate, {rest} "
            f"FROM {rows}"
            for subject, predicate, rest, rows in parts
        ]
        values = """SELECT DISTINCT iri_term(subject) AS subject, iri_term(property) AS predicate, object
                    FROM ranged WHERE fits"""
        our_classes = f"""
            SELECT class_term(class) AS subject, '{term("rdfs:label")}' AS predicate,
                   quoted(if(class = 'MISC', 'Miscellaneous', class)) AS object
            FROM (SELECT class FROM typings UNION SELECT class FROM ranges UNION SELECT class FROM described)
            WHERE starts_with(subject, '<{_OURS}')
        """
        return " UNION ALL BY NAME ".join(
            [*queries, values, our_classes, self._about(name, source, heeded, confidence)]
        )

    def summary(self) -> pa.Table:
        """How many statements there are of each kind and class, as in the paper's Table 1."""
        counts = {
            name: dict(
                self._execute(
                    f"SELECT if(is_datatype(class), 'datatype', class), count(*) FROM {rows} GROUP BY ALL"
                ).fetchall()
            )
            for name, rows in _SUMMARY.items()
        }
        found = {name for each in counts.values() for name in each} - {"datatype"}
        ours = CLASS_NAMES if found <= set(CLASS_NAMES) else sorted(found)
        columns = {name: [each.get(name, 0) for each in counts.values()] for name in [*ours, "datatype"]}
        totals = [sum(each.values()) for each in counts.values()]
        return pa.table([list(counts), *columns.values(), totals], ["statement", *columns, "total"])

    def _about(self, name: str, source: LazyTagger, heeded: str, confidence: float | None) -> str:
        options = self._learned.options
        said = {
            "kg:method": f"quoted('{options.method}')",
            "kg:shareOver": f"typed_term({float(options.share)}, 'double')",
            "kg:supportOver": f"typed_term({float(options.support)}, 'double')",
            "kg:countOver": f"typed_term({int(options.count)}, 'integer')",
        }
        if self._learned.tagging.classes:
            said["kg:tagger"] = f"quoted({quote(source.name)})"
        if source.whole_text:
            said["kg:wholeText"] = "typed_term(true, 'boolean')"
        if confidence is not None:
            said["kg:leastConfidence"] = f"typed_term({float(confidence)}, 'double')"
        if heeded:
            said["kg:decisions"] = f"quoted('{heeded}')"
        if self._site.is_wikimedia:
            said["dct:license"] = quote(str(WIKIMEDIA_LICENCE))
        rows = ", ".join(f"('{term(predicate)}', {value})" for predicate, value in said.items())
        graph = quote(term(f"kg:enrichment:{name}"))
        return f"SELECT {graph} AS subject, * FROM (VALUES {rows}) said(predicate, object)"

    def _define_named_pages(self) -> None:
        """Make `name_thing`. A name that has a page is that page, or nothing if that is of another class."""
        self._execute(f"""
            CREATE TABLE named_pages AS
            SELECT named.title AS name, page.iri AS page, kinds.class AS own_class,
                   if(page.disambiguation, NULL, page.label) AS label
            FROM (FROM pages WHERE lang = {quote(self._site.lang)} AND namespace = {ARTICLE.namespace}) named
            LEFT JOIN {REDIRECTS_TO.table} ON source = named.id
            JOIN pages page ON page.id = coalesce(target, named.id)
            LEFT JOIN kinds ON kinds.id = page.id;

            CREATE MACRO name_thing(class, name, page, own_class, label) AS CASE
                WHEN class <> coalesce(own_class, class) THEN NULL
                WHEN label = '{ARTICLE.label}' THEN page
                WHEN class = 'PER' AND regexp_matches(name, {quote(_PART_OF_A_NAME)}) THEN NULL
                WHEN page IS NULL AND NOT regexp_matches(name, {quote(_JUNK)}) THEN name_iri(class, name)
                WHEN label = '{RED_LINK.label}' THEN page END
        """)

    def _define_ranged(self) -> None:
        """Each value of a key with a range: the `object` of its own `property`, if it `fits`."""
        is_of_datatype = f"""CASE ranges.class
            WHEN 'xsd:double' THEN datatype IN ('integer', 'double')
            WHEN 'xsd:gYear' THEN {IS_YEAR} ELSE ranges.class = 'xsd:' || datatype END"""
        self._execute(f"""
            CREATE TABLE ranged AS
            SELECT number, subject, template, key, predicate, ranges.class, share,
                   {quote(f"{_OURS}property:{self._site.lang}:")} || iri_name(folded(template)) || '/'
                       || split_part(predicate, '/property/', 2)
                       || if(regexp_matches(predicate, '[0-9]$'), '', regexp_extract(key, '[0-9]+$'))
                       AS property,
                   if(coalesce(link, page) IS NULL AND NOT is_datatype(ranges.class), bare(text), NULL)
                       AS name,
                   if(is_datatype(ranges.class), NULL,
                      coalesce(link, name_thing(ranges.class, bare(text), page, own_class, label)))
                       AS thing,
                   coalesce(iri_term(thing), typed_term(lexical, ranges.class[5:])) AS object,
                   if(is_datatype(ranges.class), coalesce({is_of_datatype}, false),
                      coalesce(judged.class, ranges.class) = ranges.class AND thing IS NOT NULL)
                       AS fits
            FROM infobox_values JOIN ranges USING (template, key)
            JOIN (SELECT number, class FROM weighed) judged USING (number)
            LEFT JOIN named_pages ON named_pages.name = bare(text) WHERE text <> ''
        """)

    def _define_typings(self) -> None:
        """Each `thing` and `class`, once for each way by which they came together."""
        names = self._learned.options.mapped("SELECT *, mentions AS weight FROM name_counts", "name")
        self._execute(f"""
            CREATE TABLE typings AS
            SELECT name_thing(class, found.name, page, own_class, label) AS thing,
                   if(page IS NULL, found.name, NULL) AS name, class, 'text' AS via, share, count
            FROM named_pages RIGHT JOIN ({names}) found USING (name) WHERE thing IS NOT NULL
            UNION ALL
            SELECT thing, name, class, 'range', share, 1 FROM ranged WHERE fits AND thing IS NOT NULL
            UNION ALL
            SELECT iri, NULL, described.class, 'template', share, 1
            FROM instances JOIN described USING (template) LEFT JOIN article_classes own USING (id)
            WHERE coalesce(own.class, described.class) = described.class;

            CREATE OR REPLACE TABLE typings AS
            SELECT thing, min(name) AS name, class, via, max(share) AS share, sum(count) AS count
            FROM typings GROUP BY ALL
        """)
        if self._learned.options.method == "paper":
            return
        weighed = "SELECT thing, class, share * ln(1 + count) AS weight FROM typings"
        self._execute(f"""
            CREATE TABLE winners AS {weighted_vote(weighed, "thing")};
            DELETE FROM typings USING winners
            WHERE typings.thing = winners.thing AND typings.class <> winners.class;
            UPDATE ranged SET fits = false FROM winners
            WHERE ranged.thing = winners.thing AND ranged.class <> winners.class
        """)

    def _heed_finer_types(self) -> None:
        self._execute("""
            CREATE VIEW denied AS SELECT thing, class FROM overruled WHERE NOT is_known;
            DELETE FROM typings USING denied
            WHERE typings.thing = denied.thing AND typings.class = denied.class;
            UPDATE ranged SET fits = false FROM denied
            WHERE ranged.thing = denied.thing AND ranged.class = denied.class
        """)

    def _define_shared_ranges(self) -> None:
        """A raw property keeps all its values, so it gets a range only if every one of them bears it out."""
        self._execute(f"""
            CREATE TABLE shared_ranges AS
            SELECT predicate, min(class) AS class, 1 AS share, 1 AS support, count(*) AS count FROM (
                SELECT predicate, CASE
                    WHEN link IS NULL THEN coalesce(
                        'xsd:' || nullif(regexp_extract(stated, 'XMLSchema#(\\w+)>$', 1), ''), '{UNTAGGED}')
                    WHEN denied.thing IS NOT NULL THEN '{UNTAGGED}'
                    ELSE coalesce(typed.class, kinds.class, '{UNTAGGED}') END AS class
                FROM infobox_values SEMI JOIN ranged USING (predicate)
                LEFT JOIN (SELECT DISTINCT thing, class FROM typings) typed ON typed.thing = link
                LEFT JOIN kinds ON kinds.id = target
                LEFT JOIN denied ON (denied.thing, denied.class) = (link, coalesce(typed.class, kinds.class))
            ) GROUP BY predicate HAVING count(DISTINCT class) = 1;
            DELETE FROM shared_ranges WHERE predicate NOT IN (
                SELECT predicate FROM ranged JOIN shared_ranges shared USING (predicate)
                GROUP BY predicate HAVING bool_and(ranged.class = shared.class))
        """)
