"""Text as the content of an XML element, in SQL."""

NOT_IN_XML = r"[\x00-\x08\x0b\x0c\x0e-\x1f\x{fffe}\x{ffff}]"
"""XML has no way to write these characters."""

ESCAPE_MACRO = f"""
    CREATE MACRO xml(value) AS
        regexp_replace(
            (value::VARCHAR).replace('&', '&amp;').replace('<', '&lt;').replace('>', '&gt;')
                .replace(chr(13), '&#13;'),
            '{NOT_IN_XML}', chr(65533), 'g')
"""
