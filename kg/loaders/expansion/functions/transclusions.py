"""The functions that bring in something else: a module's result, a section of a page, or a tag."""

from __future__ import annotations

import html
import re

from kg.loaders.expansion.functions.calling import CallingFrame, ParserFunction, argument_at, error
from kg.loaders.expansion.lua.host import ScriptError
from kg.loaders.expansion.preprocessor import is_extension_tag
from kg.loaders.expansion.syntax import ExtensionTag, Syntax, TemplateCall, nodes_of, tree_of
from kg.schema.site import MODULE, Namespace

_SECTION_EDGE = re.compile(r"""(begin|end)\s*=\s*(?:"([^"]*)"|'([^']*)'|([^\s/]+))""", re.IGNORECASE)


def _invoke(frame: CallingFrame, name: str, call: TemplateCall) -> str:
    wiki = frame.wiki
    if not call.arguments or not (module := wiki.parse_title(f"Module:{name}", MODULE)):
        return error("Script error: No module or no function is named.")
    function, child = argument_at(frame, call, 0), frame.child(module, call.arguments[1:])
    try:
        return wiki.sandbox.invoke(wiki.titles.full(module), function, child)
    except ScriptError as fault:
        return error(f"Script error: {fault}")


def _tag(frame: CallingFrame, name: str, call: TemplateCall) -> str:
    content = frame.expand(call.arguments[0].whole) if call.arguments else None
    values = {
        frame.trimmed(key): _unquoted(frame.trimmed(value))
        for key, value in call.arguments[1:]
        if key is not None
    }
    attributes = "".join(f' {html.escape(key)}="{html.escape(value)}"' for key, value in values.items())
    tag = ExtensionTag(name.lower(), attributes, content)
    return frame.wiki.markers.strip(tag) if is_extension_tag(tag.name) else str(tag)


def _unquoted(value: str) -> str:
    return value[1:-1] if len(value) > 1 and value[0] in "\"'" and value[-1] in "\"'" else value


def _section(frame: CallingFrame, title: str, call: TemplateCall) -> str:
    """What stands between `<section begin=NAME/>` and `<section end=NAME/>` in a page."""
    page = frame.wiki.parse_title(title, Namespace.MAIN)
    if not (template := page and frame.wiki.template(page)):
        return ""
    first = argument_at(frame, call, 0)
    edges = {("begin", first): True, ("end", argument_at(frame, call, 1) or first): False}
    nodes = nodes_of(template.tree)
    frame.wiki.meter.charge(len(nodes))
    taken: list[Syntax] = []
    is_inside = False
    for node in nodes:
        if isinstance(node, ExtensionTag) and node.name == "section":
            for edge, *names in _SECTION_EDGE.findall(node.attributes):
                is_inside = edges.get((edge.lower(), "".join(names)), is_inside)
        elif is_inside:
            taken.append(node)
    return frame.child(template.page, ()).expand(tree_of(taken))


FUNCTIONS: dict[str, ParserFunction] = {
    "#invoke": _invoke,
    "#tag": _tag,
    "#lst": _section,
    "#section": _section,
}
