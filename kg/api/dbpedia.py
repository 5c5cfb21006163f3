"""Learns ranges and types from the infoboxes and the text."""

from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING

from kg import progress
from kg.algorithms.enrichment.options import EnrichmentOptions, InfoboxMappingOptions
from kg.api.enrichments import export_enrichment, publish_enrichment
from kg.knowledge_base import KnowledgeBase
from kg.options import Options, option
from kg.rows import Rows

if TYPE_CHECKING:
    import pyarrow as pa

    from kg.algorithms.enrichment.evidence import LazyTagger
    from kg.algorithms.enrichment.learning import Learned
    from kg.algorithms.enrichment.settings import EnrichmentSettings
    from kg.algorithms.unmapped.mapped_wiki import MappedWiki
    from kg.work.decisions import Decision, Suggestion
    from kg.work.enrichments import Enrichment


class RangeExampleOptions(Options):
    limit: int = option(default=12, min=1, help="How many articles to list.")


class LearnedRanges(Rows):
    """A row for each range, each template that describes a class, and each proposal for what is unmapped."""

    name: str
    """Of its file in `work/enrichments`, and of its graph."""
    summary: Rows
    """How many statements of each kind there are for each class."""
    disagreements: Rows
    """The ranges for which a loaded ontology declares another."""
    unmapped: Rows
    """How much was learned from mappings and loaded types. Without them, this and the next are empty."""
    errors: Rows
    """The facts and declared ranges that are likely wrong."""
    words: int
    """How many tokens the tagger read."""


def enrich_dbpedia(kb: KnowledgeBase, options: EnrichmentOptions) -> LearnedRanges:
    """Learn ranges and types for this wiki, and store them in place of the last ones.

    Reviewers' decisions overrule what is learned. This object shows the result from then on.
    """
    from kg.algorithms.enrichment.evidence import LazyTagger
    from kg.algorithms.enrichment.exports import graph_writer, write_multitag
    from kg.algorithms.enrichment.learning import learn, too_small
    from kg.algorithms.unmapped.learning import has_mapped_part, learn_unmapped
    from kg.algorithms.unmapped.publishing import published_files
    from kg.destinations import check_outputs, output_file
    from kg.exports import check_rdf_name

    files = options.output, options.multitag, options.cooccurrence
    rdf, tags, graph = (Path(each).expanduser() if each else None for each in files)
    published = published_files(kb.generation, Path(options.publish).expanduser()) if options.publish else []
    check_outputs(kb.generation, [path for path in (rdf, tags, graph, *published) if path])
    if rdf:
        check_rdf_name(rdf)
    write_graph = graph_writer(graph) if graph else None

    tagger = LazyTagger(kb, options.tagger, options.whole_text, options.scheduler)
    decided, is_mapped = _decided(kb, kb.lang), options.method != "paper" and has_mapped_part(kb)
    on_ranges = _on("range", decided)
    with learn(kb, tagger, options, on_ranges, may_be_empty=is_mapped) as learned:
        wiki = None
        if is_mapped:
            wiki = learn_unmapped(kb, learned.tables, options.confidence, _on("finding", decided))
        if not len(mappings := learned.mappings(options.examples)) and not on_ranges and not wiki:
            raise too_small(kb.lang, options)
        if graph and write_graph:
            with output_file(kb.generation, graph) as file:
                write_graph(learned.tables, file)
        if tags:
            with output_file(kb.generation, tags) as file:
                write_multitag(kb.generation, kb.catalog, tagger.open(), file)
        result = _result(learned, wiki, mappings)
        _store(kb, result, learned, wiki, tagger, decided, options)
    if rdf:
        export_enrichment(kb, result.name, rdf)
    return result


def infobox_mappings(kb: KnowledgeBase, options: InfoboxMappingOptions) -> Rows:
    """What `enrich_dbpedia` would learn of keys and templates. Nothing is stored."""
    from kg.algorithms.enrichment.evidence import LazyTagger
    from kg.algorithms.enrichment.learning import learn

    tagger = LazyTagger(kb, options.tagger, options.whole_text)
    decided = _on("range", _decided(kb, kb.lang)) if options.reviewed else []
    with learn(kb, tagger, options, decided) as learned:
        return Rows.from_arrow(learned.mappings(options.examples))


def learned_ranges(kb: KnowledgeBase) -> Rows:
    """The stored result of `enrich_dbpedia`, with the `iri` of each property or template.

    A range that holds for a `dbp:` property in all templates has no `template`.
    """
    from kg.algorithms.enrichment.stored_ranges import enrichment_name, read_ranges

    return Rows.from_arrow(read_ranges(kb.generation, enrichment_name(kb.lang)))


def findings(kb: KnowledgeBase) -> Rows:
    """The stored proposals and likely errors of `enrich_dbpedia`, with the doubtful ones too."""
    from kg.algorithms.enrichment.stored_ranges import enrichment_name
    from kg.algorithms.unmapped.stored import as_decided, read_findings
    from kg.work.decisions import decisions

    stored = read_findings(kb.generation, enrichment_name(kb.lang))
    return Rows.from_arrow(as_decided(stored, decisions(kb.generation, kb.catalog, "finding")))


def range_examples(kb: KnowledgeBase, iri: str, options: RangeExampleOptions) -> Rows:
    """Articles that bear out a row of `learned_ranges`: `title`, `value`, and whether that `is_page`."""
    from kg.algorithms.enrichment.stored_ranges import read_examples

    return Rows.from_arrow(read_examples(kb.generation, iri, options.limit))


def apply_decisions(kb: KnowledgeBase) -> None:
    """Learn each wiki's enrichment again, in the same way, if reviewers have decided on it since."""
    for lang in [site.lang for site in kb.manifest.sites if _overruled(kb, site.lang)]:
        with KnowledgeBase(kb.folder.path, lang=lang) as latest:
            if settings := _overruled(latest, lang):
                progress.say(f"What was learned of the {lang} wiki was reviewed, so it is enriched again.")
                enrich_dbpedia(
                    latest, EnrichmentOptions(confidence=settings.confidence, **vars(settings.options))
                )
        kb.refresh()


def states_range(kb: KnowledgeBase, template: str, key: str, name: str) -> bool:
    """Whether the published enrichment gives this template and key the class of this name."""
    from kg.algorithms.enrichment.statements import CLASS_NAMES
    from kg.algorithms.enrichment.stored_ranges import enrichment_name

    name = CLASS_NAMES[name].partition(":")[2] if name in CLASS_NAMES else name
    return enrichment_name(kb.lang) in kb.manifest.enrichments and any(
        (row.template or "", row.key or "", row["class"]) == (template, key, name)
        for row in learned_ranges(kb)
    )


def bears_out(kb: KnowledgeBase, said: Suggestion, accepted: bool) -> bool:
    """Whether the published enrichment has the statements that this decision on a finding asks for."""
    from kg.algorithms.enrichment.stored_ranges import enrichment_name
    from kg.algorithms.unmapped.kinds import CLASS, TYPE
    from kg.algorithms.unmapped.stored import has_learned_type, is_about, read_findings

    if (name := enrichment_name(kb.lang)) not in kb.manifest.enrichments or said.item[0] == CLASS.name:
        # A template's class is evidence for its articles' even while it is in doubt.
        return False
    if said.item[0] == TYPE.name:
        return accepted == has_learned_type(kb.generation, name, said)
    found = read_findings(kb.generation, name)
    return accepted == any(found["is_stated"].filter(is_about(found, said)).to_pylist())


def _decided(kb: KnowledgeBase, lang: str) -> list[Decision]:
    from kg.work.decisions import recorded

    return recorded(kb.generation, "range", lang) + recorded(kb.generation, "finding", lang)


def _on(kind: str, decided: list[Decision]) -> list[Decision]:
    return [each for each in decided if each.kind == kind]


def _overruled(kb: KnowledgeBase, lang: str) -> EnrichmentSettings | None:
    from kg.algorithms.enrichment.reviewed import fingerprint
    from kg.algorithms.enrichment.settings import settings_of

    settings = settings_of(kb.generation, lang)
    return settings if settings and settings.decisions != fingerprint(_decided(kb, lang)) else None


def _result(learned: Learned, wiki: MappedWiki | None, mappings: pa.Table) -> LearnedRanges:
    import pyarrow as pa
    import pyarrow.compute as pc

    from kg.algorithms.enrichment.disagreements import disagreements
    from kg.algorithms.enrichment.stored_ranges import enrichment_name
    from kg.algorithms.unmapped.kinds import ERRORS
    from kg.algorithms.unmapped.statements import stated_findings, unmapped_summary

    errors = unmapped = Rows({})
    if wiki:
        found = stated_findings(wiki)
        is_error = pc.is_in(found["kind"], pa.array(ERRORS))
        proposed = found.filter(pc.invert(is_error)).drop_columns(["title", "value", "evidence"])
        mappings = pa.concat_tables([mappings, proposed], promote_options="permissive").combine_chunks()
        errors, unmapped = Rows.from_arrow(found.filter(is_error)), Rows.from_arrow(unmapped_summary(wiki))
    result = LearnedRanges(dict(zip(mappings.column_names, mappings.columns, strict=True)))
    result.name, result.words = enrichment_name(learned.lang), learned.tagging.words
    result.disagreements = Rows.from_arrow(disagreements(learned.tables))
    result.errors, result.unmapped = errors, unmapped
    return result


def _store(
    kb: KnowledgeBase,
    result: LearnedRanges,
    learned: Learned,
    wiki: MappedWiki | None,
    tagger: LazyTagger,
    decided: list[Decision],
    options: EnrichmentOptions,
) -> None:
    """This is the last use of the `learned` tables."""
    import pyarrow as pa

    from kg.algorithms.enrichment.reviewed import fingerprint
    from kg.algorithms.enrichment.statements import LearnedStatements
    from kg.algorithms.unmapped.consistency import coarse_verdicts
    from kg.algorithms.unmapped.publishing import publish
    from kg.algorithms.unmapped.statements import unmapped_statements
    from kg.work.enrichments import write_enrichment

    statements = LearnedStatements(learned, coarse_verdicts()) if wiki else LearnedStatements(learned)
    result.summary = Rows.from_arrow(summary := statements.summary())
    query = statements.query(result.name, tagger, fingerprint(decided), wiki.threshold if wiki else None)
    if wiki:
        query += f" UNION ALL BY NAME ({unmapped_statements(wiki)})"
    if options.publish:
        publish(learned.tables, query, summary, wiki, Path(options.publish).expanduser(), options.base)

    def write(path: Path) -> Enrichment:
        written = write_enrichment(learned.tables, kb.lang, query, path)
        # The stores are built next, and need the memory.
        learned.tables.connection.close()
        pa.default_memory_pool().release_unused()
        return written

    publish_enrichment(kb, result.name, write)
