"""Writes small dumps of MediaWiki's tables, as mysqldump does."""

COLUMNS = {
    "page": "page_id page_namespace page_title page_is_redirect page_latest",
    "redirect": "rd_from rd_namespace rd_title rd_interwiki",
    "pagelinks": "pl_from pl_from_namespace pl_target_id",
    "categorylinks": "cl_from cl_sortkey cl_timestamp cl_sortkey_prefix cl_type cl_collation_id cl_target_id",
    "linktarget": "lt_id lt_namespace lt_title",
    "langlinks": "ll_from ll_lang ll_title",
    "page_props": "pp_page pp_propname pp_value pp_sortkey",
    "wb_items_per_site": "ips_row_id ips_item_id ips_site_id ips_site_page",
}
_ESCAPES = {
    b"\\": b"\\\\",
    b"'": b"\\'",
    b'"': b'\\"',
    b"\n": b"\\n",
    b"\r": b"\\r",
    b"\0": b"\\0",
    b"\x1a": b"\\Z",
}


def literal(value):
    if not isinstance(value, str | bytes):
        return b"NULL" if value is None else str(value).encode()
    value = value.encode() if isinstance(value, str) else value
    for plain, escaped in _ESCAPES.items():
        value = value.replace(plain, escaped)
    return b"'" + value + b"'"


def insert(table, rows, between=b""):
    listed = (b"," + between).join(b"(" + b",".join(map(literal, row)) + b")" for row in rows)
    return f"INSERT INTO `{table}` VALUES".encode() + (between or b" ") + listed + b";\n"


def table_dump(table, rows, columns=None, database="enwiki", between=b"", per_insert=1000, completed=""):
    """`rows` are tuples, or the bytes of whole statements."""
    names = (columns or COLUMNS[table]).split()
    definitions = "".join(f"  `{name}` enum('a,b','c)') NOT NULL DEFAULT '',\n" for name in names)
    if not isinstance(rows, bytes):
        starts = range(0, len(rows), per_insert)
        rows = b"".join(insert(table, rows[start : start + per_insert], between) for start in starts)
    opening = (
        f"-- MariaDB dump 10.19\n--\n-- Host: db    Database: {database}\n\nDROP TABLE IF EXISTS `{table}`;\n"
        f"CREATE TABLE `{table}` (\n{definitions}  PRIMARY KEY (`{names[0]}`,`{names[1]}`(10))\n"
        f") ENGINE=InnoDB DEFAULT CHARSET=binary;\n\n/*!40000 ALTER TABLE `{table}` DISABLE KEYS */;\n"
    )
    ending = f"/*!40000 ALTER TABLE `{table}` ENABLE KEYS */;\n\n-- Dump completed{completed}\n"
    return opening.encode() + rows + ending.encode()


def write_table(folder, table, rows, columns=None, *, database="enwiki", day="20260101", **options):
    path = folder / f"{database}-{day}-{table}.sql"
    path.write_bytes(table_dump(table, rows, columns, database, **options))
    return path
