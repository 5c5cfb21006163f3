"""The reader of values, for SQL."""

from __future__ import annotations

import msgspec
import pyarrow as pa

from kg.schema.rdf import DATATYPES
from kg.stores.rdf.loaded_triples import TERM_MACROS
from kg.stores.tables import Tables, quote
from kg.values import PAGE, TEXT, FieldText, value_reader
from kg.values.value import XSD_TYPES


def define_field_values(tables: Tables) -> None:
    """Make `field_values(lang, field)`, a list of `lexical` and `datatype`, and `literal_term` for each.

    A field has at least a `value` and its `links`. `expected_values` also takes a datatype.
    With `PAGE` as `wanted`, other values may be left out.
    """
    sites = tables.generation.manifest.sites
    tags = " ".join(f"WHEN {quote(site.lang)} THEN {quote(site.language_tag)}" for site in sites)
    tables.add_function("read_fields", _read, 3, "STRUCT(lexical VARCHAR, datatype VARCHAR)[]")
    tables.execute(rf"""
        {TERM_MACROS}
        CREATE OR REPLACE MACRO language_tag(lang) AS CASE lang {tags} END;
        CREATE OR REPLACE MACRO expected_values(lang, field, expected) AS
            read_fields(language_tag(lang), to_json(field)::VARCHAR, expected);
        -- Half of all fields are one line of words or of links, and leave the reader nothing to decide.
        -- Nor do the links of several such lines.
        CREATE OR REPLACE MACRO field_values(lang, field, wanted := '') AS CASE
            WHEN regexp_matches(field.value, '[\pN(\[（:：' || if(wanted = '{PAGE}', ']', '\n]'))
                THEN expected_values(lang, field, wanted)
            WHEN len(field.links) = 0 THEN [{{lexical: field.value, datatype: '{TEXT}'}}]
            ELSE list_transform(field.links, lambda title: {{lexical: title, datatype: '{PAGE}'}}) END;
        CREATE OR REPLACE MACRO literal_term(lang, lexical, datatype) AS CASE
            WHEN datatype = '{TEXT}' THEN text_term(lexical, language_tag(lang))
            WHEN datatype IN {sorted(XSD_TYPES)} THEN typed_term(lexical, datatype)
            ELSE '"' || lexical || '"^^<{DATATYPES}' || datatype || '>' END;
    """)


def _read(languages: pa.Array, fields: pa.Array, expected: pa.Array) -> pa.Array:
    rows = zip(languages.to_pylist(), fields.to_pylist(), expected.to_pylist(), strict=True)
    values = [
        value_reader(language).read(FieldText.from_row(msgspec.json.decode(field)), datatype or None)
        for language, field, datatype in rows
    ]
    return pa.array(values, pa.list_(pa.struct({"lexical": pa.string(), "datatype": pa.string()})))
