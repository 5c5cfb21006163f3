"""One run of a method on a wiki, up to its mappings."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass

import pyarrow as pa

from kg import progress
from kg.algorithms.enrichment.evidence import LazyTagger, TaggingSummary, define_evidence
from kg.algorithms.enrichment.mapping import map_as_in_the_paper, map_with_all_evidence
from kg.algorithms.enrichment.options import MethodOptions
from kg.algorithms.enrichment.reviewed import overrule
from kg.algorithms.enrichment.thresholds import Thresholds
from kg.algorithms.enrichment.values import define_values
from kg.algorithms.enrichment.verdicts import define_kinds
from kg.errors import KgError
from kg.knowledge_base import KnowledgeBase
from kg.schema.graph import ARTICLE
from kg.stores.tables import Tables, connect, quote, rows_of
from kg.text.seed_words import CLASSES
from kg.work.decisions import Decision


@dataclass(frozen=True)
class Learned:
    tables: Tables
    """With `ranges (template, key, class, share, support, count)` and the like without a key, `described`."""
    lang: str
    options: MethodOptions
    tagging: TaggingSummary

    def mappings(self, examples: int) -> pa.Table:
        """With so many of each key's commonest values, or of a template's articles, if any are asked for."""
        shown = f"""
            LEFT JOIN (
                SELECT template, key, list(text ORDER BY many DESC, text)[:{int(examples)}] AS examples FROM (
                    SELECT template, key, text, count(DISTINCT subject) AS many
                    FROM infobox_values SEMI JOIN ranges USING (template, key)
                    WHERE text <> '' GROUP BY ALL
                    UNION ALL
                    SELECT template, NULL, title, 1 FROM instances SEMI JOIN described USING (template)
                ) GROUP BY ALL
            ) shown ON shown.template = found.template AND shown.key IS NOT DISTINCT FROM found.key
        """
        return self.tables.stream(f"""
            SELECT found.* {", examples" if examples else ""} FROM (
                SELECT 'range' AS kind, template, key, class, share, support, count FROM ranges
                UNION ALL SELECT 'describes', template, NULL, class, share, support, count FROM described
            ) found {shown if examples else ""}
            ORDER BY kind DESC, lower(found.template), lower(found.key)
        """).read_all()


@contextmanager
def learn(
    kb: KnowledgeBase,
    source: LazyTagger,
    options: MethodOptions,
    decided: Sequence[Decision] = (),
    *,
    may_be_empty: bool = False,
) -> Iterator[Learned]:
    lang, method, has_text = kb.lang, options.method, can_tag(kb)
    with connect(kb.generation) as tables:
        define_values(tables, lang)
        if not may_be_empty:
            _require_enough(tables, lang, options, decided)
        articles = f"{rows_of(ARTICLE)} AND lang = {quote(lang)}"
        if not has_text and method == "paper":
            raise KgError(
                f"The paper's method learns from text, and the {lang} wiki has none. "
                "Load its dump or DBpedia's abstracts, or leave out --method."
            )
        try:
            tagging = define_evidence(tables, lang, source if has_text else None)
        except KgError as error:
            # DBpedia's abstracts have no links, and may be too little for the wiki to train its tagger.
            if source.name != "wiki" or method == "paper":
                raise
            progress.warn(f"{error} Going on without the text.")
            tagging, has_text = define_evidence(tables, lang, None), False
        if method == "combined":
            # Page types say nothing in another tag set.
            define_kinds(kb, tables, has_text=has_text, is_wanted=set(tagging.classes) <= set(CLASSES))
        with progress.step("Mapping keys and templates to classes"):
            tables.execute(f"""
                CREATE TABLE name_counts AS
                SELECT name, class, sum(mentions)::BIGINT AS mentions FROM names GROUP BY ALL;
                CREATE TABLE instances AS SELECT template, id, iri, title
                FROM (SELECT DISTINCT id, template FROM used_templates) JOIN ({articles}) USING (id)
                LEFT JOIN (SELECT DISTINCT id, template, 1 AS is_filled FROM infobox_values)
                    USING (id, template)
                -- An infobox has fields. A footer or a citation says nothing of what its article is.
                QUALIFY 2 * count(is_filled) OVER (PARTITION BY template)
                    > count(*) OVER (PARTITION BY template)
            """)
            if method == "paper":
                map_as_in_the_paper(tables, options)
            else:
                map_with_all_evidence(tables, lang, options)
            overrule(tables, decided)
        yield Learned(tables, lang, options, tagging)


def can_tag(kb: KnowledgeBase) -> bool:
    with connect(kb.generation) as tables:
        query = f"{rows_of(ARTICLE)} AND lang = {quote(kb.lang)} AND part IS NOT NULL LIMIT 1"
        return bool(tables.execute(query).fetchall())


def _require_enough(tables: Tables, lang: str, thresholds: Thresholds, decided: Sequence[Decision]) -> None:
    [(most,)] = tables.execute("""
        SELECT max(many)
        FROM (SELECT count(DISTINCT subject) AS many FROM infobox_values GROUP BY template, key)
    """).fetchall()
    if not most:
        raise KgError(
            f"The {lang} wiki has no infobox data to learn from. Load an XML dump with infoboxes, or "
            "DBpedia's infobox-properties file with its labels, article-templates and instance-types."
        )
    if most <= thresholds.fewest_judged and not any(each.accepted for each in decided):
        raise too_small(lang, thresholds)


def too_small(lang: str, thresholds: Thresholds) -> KgError:
    lower = f"--count {min(thresholds.count // 5, 5)}" if thresholds.count else "--share and --support"
    return KgError(
        f"The {lang} wiki is too small for the thresholds: no infobox key or template passes them "
        f"(share > {thresholds.share}, support > {thresholds.support}, count > {thresholds.count}). "
        f"Load more of the wiki, or lower them, as with {lower}."
    )
