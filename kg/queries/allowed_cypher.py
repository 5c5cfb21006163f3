"""The Cypher that a stranger may send: only the words that are known to read the graph and nothing else."""

from __future__ import annotations

import re

from kg.errors import QueryError
from kg.queries.cypher import tokens_of
from kg.queries.position import position

_KEYWORDS = """
    EXPLAIN PROFILE MATCH OPTIONAL UNWIND WITH RETURN UNION ALL DISTINCT AS WHERE CALL YIELD ORDER BY ASC
    ASCENDING DESC DESCENDING SKIP LIMIT AND OR XOR NOT IN IS NULL TRUE FALSE STARTS ENDS CONTAINS CASE WHEN
    THEN ELSE END EXISTS COUNT SHORTEST WSHORTEST TRAIL ACYCLIC HINT JOIN MULTI_JOIN STRING BOOL BOOLEAN INT
    INT8 INT16 INT32 INT64 INT128 FLOAT DOUBLE DECIMAL DATE TIMESTAMP STRUCT
"""
_FUNCTIONS = """
    avg collect count_if histogram max min percentilecont percentiledisc sum id label labels keys length
    cost nodes rels relationships properties start_node end_node is_trail is_acyclic offset cast typeof
    coalesce ifnull nullif constant_or_null greatest least any none single to_bool to_date to_double
    to_float to_int8 to_int16 to_int32 to_int64 to_int128 to_string to_uint8 to_uint16 to_uint32 to_uint64
    to_uint128 to_blob to_uuid blob uuid gen_random_uuid abs acos asin atan atan2 cbrt ceil ceiling cos cot
    degrees even factorial floor gamma lgamma ln log log2 log10 negate pi pow radians random round sign sin
    sqrt tan bitshift_left bitshift_right bitwise_and bitwise_or bitwise_xor hash md5 sha256 encode decode
    octet_length concat concat_ws ends_with starts_with prefix suffix initcap lcase lower tolower ucase
    upper toupper left right levenshtein lpad rpad ltrim rtrim trim repeat replace reverse size split_part
    str_split string_split string_to_array substr substring regexp_extract regexp_extract_all
    regexp_full_match regexp_matches regexp_replace regexp_split_to_array range list_any_value list_append
    list_cat list_concat list_contains list_creation list_distinct list_element list_extract list_filter
    list_has list_has_all list_has_any list_indexof list_max list_min list_position list_prepend
    list_product list_reduce list_reverse list_reverse_sort list_slice list_sort list_sum list_to_string
    list_transform list_unique array_append array_cat array_concat array_contains array_cosine_similarity
    array_cross_product array_distance array_dot_product array_extract array_has array_indexof
    array_inner_product array_position array_prepend array_push_back array_push_front array_slice
    array_squared_distance array_value map map_extract map_keys map_values element_at cardinality
    struct_extract struct_pack union_extract union_tag union_value century current_date current_timestamp
    date_part date_trunc datepart datetrunc dayname monthname last_day duration interval epoch_ms make_date
    time_bucket to_epoch_ms to_interval to_timestamp to_years to_months to_days to_hours to_minutes
    to_seconds to_milliseconds to_microseconds
"""
_PROCEDURES = "show_tables table_info show_connection show_functions db_version"

KEYWORDS, FUNCTIONS, PROCEDURES = (set(each.upper().split()) for each in (_KEYWORDS, _FUNCTIONS, _PROCEDURES))
_SYMBOLS = set("()[]{}<>=~+-*/%^!&|.,:;")
_NAMES = ("word", "quoted_name")
_VALUES = ("string", "number", "parameter", "quoted_name")


def check_cypher(query: str) -> None:
    """A word that is on no list must be a name, and a name never stands next to another name or a value.

    That is how `LOAD FROM 'file'`, or a clause that the engine gains later, differs from any expression.
    """
    tokens = tokens_of(query)
    for place, token in enumerate(tokens):
        before = tokens[place - 1] if place else None
        after = tokens[place + 1] if place + 1 < len(tokens) else None
        if reason := _objection(before, token, after):
            raise QueryError(
                f"Queries sent to a server only read the graph. {token[0][:60]} {reason} "
                + position(query, token.start())
            )


def _objection(before: re.Match[str] | None, token: re.Match[str], after: re.Match[str] | None) -> str | None:
    if token["symbol"]:
        return None if token[0] in _SYMBOLS else "may stand only in quotes or backticks"
    if token.lastgroup not in _NAMES:
        return None
    name, is_called = token[0].strip("`").upper(), after is not None and after[0] == "("
    if before and before[0].upper() == "CALL" and not _is_keyword(token):
        return None if is_called and name in PROCEDURES else "is not among the allowed procedures"
    if _is_keyword(token) or _is_exponent(before, token):
        return None
    if before is None or _is_operand(before) or before[0] in (")", "]", "}"):
        return "is not among the allowed keywords"
    if is_called:
        return None if name in FUNCTIONS else "is not among the allowed functions"
    return "is not among the allowed keywords" if after and _is_operand(after) else None


def _is_keyword(token: re.Match[str]) -> bool:
    return token[0].isascii() and token[0].upper() in KEYWORDS


def _is_operand(token: re.Match[str]) -> bool:
    return token.lastgroup in _VALUES or (bool(token["word"]) and not _is_keyword(token))


def _is_exponent(before: re.Match[str] | None, token: re.Match[str]) -> bool:
    """The e of 1e-5."""
    return token[0] in ("e", "E") and bool(before and before["number"] and before.end() == token.start())
