"""Scores the properties that are proposed for the keys of hidden templates, against the editors'."""

from collections import Counter, defaultdict

import kg
from benchmarks.unmapped.hiding import is_hidden, mappings_file, read_mappings
from kg.loaders.mappings.compiling import compile_mapping
from kg.loaders.mappings.rules import Reading
from kg.schema.graph import ARTICLE
from kg.schema.rdf import term_iri
from kg.stores.folder import Folder
from kg.stores.rdf.ontology import read_ontology
from kg.stores.tables import connect
from kg.text.patterns import folded

FEWEST_USES = 5


def editors_properties(lang, ontology):
    """By template and key, for the keys that give a property by themselves."""
    found = defaultdict(set)
    for page in read_mappings(mappings_file(lang)):
        for rule in compile_mapping(page, ontology)[0].rules:
            if rule.reading is Reading.PLAIN:
                found[page.template, folded(rule.keys[0])].add(rule.property.iri)
    return found


def key_uses(tables, lang):
    documents = tables.with_documents(ARTICLE, ["infoboxes"])
    query = f"""
        SELECT box.template, unnest(box.fields).key
        FROM (SELECT unnest(infoboxes) AS box FROM ({documents}) WHERE lang = $1)
    """
    return Counter((folded(name), folded(key)) for name, key in tables.execute(query, [lang]).fetchall())


def score_properties(folder, lang, third=0):
    """In English one third is hidden, and in any other language all. The baseline has the rest of English."""
    with connect(Folder(folder).open()) as tables:
        ontology, uses = read_ontology(tables), key_uses(tables, lang)
    gold = {
        (folded(template), key): properties
        for (template, key), properties in editors_properties(lang, ontology).items()
        if (lang != "en" or is_hidden(template, third)) and uses[folded(template), key] >= FEWEST_USES
    }
    elsewhere = defaultdict(Counter)
    for (template, key), properties in editors_properties("en", ontology).items():
        if lang != "en" or not is_hidden(template, third):
            elsewhere[key].update(sorted(properties))
    commonest = {pair: elsewhere[pair[1]].most_common(1)[0][0] for pair in gold if pair[1] in elsewhere}
    with kg.open(folder, lang=lang) as wiki:
        stated = [row for row in wiki.findings() if row.kind == "property" and row.is_stated]
    learned = {(folded(row.template), folded(row.key)): term_iri(row.property) for row in stated}

    def scores(proposed):
        verdicts = [proposed[pair] in gold[pair] for pair in gold if pair in proposed]
        return {"precision": sum(verdicts) / len(verdicts), "recall": sum(verdicts) / len(gold)}

    methods = {"learned": learned, "the key's commonest mapping": commonest}
    return [{"method": name, **scores(proposed), "keys": len(gold)} for name, proposed in methods.items()]
