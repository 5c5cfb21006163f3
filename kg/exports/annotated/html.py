"""Documents as one HTML page, in which each mention is a link."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from html import escape

from kg.exports.annotated.segments import Marked, MentionRow, heading, meaning, segments
from kg.schema.iris import iri_name, page_iri
from kg.schema.site import Site

_HEAD = """<!DOCTYPE html>
<html lang="{lang}">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<title>Annotated documents</title>
<style>
:root {{ color-scheme: light dark }}
body {{ max-width: 46rem; margin: 2rem auto; padding: 0 1rem; font: 1rem/1.6 system-ui, sans-serif }}
h2 {{ font-size: 1rem; opacity: 0.7 }}
p {{ white-space: pre-wrap; overflow-wrap: anywhere }}
a {{ color: inherit; background: #3b82f630; text-decoration: none; border-bottom: 2px solid #3b82f6 }}
a[data-concept] {{ background: #22c55e30; border-color: #22c55e }}
</style>
</head>
<body>
"""


def html_texts(documents: Iterable[Marked], site: Site) -> Iterator[str]:
    """The page has no script and loads nothing."""
    address = (site.pages_address or page_iri(site, "")).replace("http://", "https://", 1)
    yield _HEAD.format(lang=escape(site.language_tag))
    for document, mentions in documents:
        if not document.offset:
            yield f'<article id="document-{document.number}">\n'
            yield f'<h2>{_text(heading(document))}</h2>\n<p dir="auto">'
        yield "".join(
            _link(text, mention, address) if mention else _text(text)
            for text, mention in segments(document.text, mentions, document.offset)
        )
        if document.is_last:
            yield "</p>\n</article>\n"
    yield "</body>\n</html>\n"


def _text(text: str) -> str:
    """A parser would drop a carriage return, and the offsets would no longer hold."""
    return escape(text).replace("\r", "&#13;").replace("\0", "\ufffd")


def _link(text: str, mention: MentionRow, address: str) -> str:
    attributes = {
        "href": address + iri_name(mention["title"]),
        "title": f"{meaning(mention)} ({mention['confidence']:.2f})",
        **{
            f"data-{name}": mention.get(name)
            for name in ("start", "end", "confidence", "concept", "relevance")
        },
    }
    listed = "".join(
        f' {name}="{_text(str(value))}"' for name, value in attributes.items() if value is not None
    )
    return f"<a{listed}>{_text(text)}</a>"
