"""The limits of Lua modules that take a while to reach."""

import pytest
from lua_modules import LuaWiki

from kg.loaders.expansion.limits import ExpansionError

HUGE = "local huge = 'a' for _ = 1, 21 do huge = huge .. huge end"


@pytest.mark.parametrize(
    "growth",
    [
        "huge = huge .. huge",
        "kept[#kept + 1] = huge .. #kept",
        # Here the last of the memory goes to what Python hands over.
        "kept[#kept + 1] = frame:preprocess(#kept .. huge:sub(1, 5e4)) .. huge:sub(1, 1e6)",
        "kept[#kept + 1] = mw.ustring.upper('é' .. #kept .. huge:sub(1, 5e4)) .. huge",
    ],
)
def test_no_pcall_catches_the_limit_of_memory(growth):
    wiki = LuaWiki()
    with pytest.raises(ExpansionError, match="too much memory"):
        wiki.run(f"{HUGE} local kept = {{}} while true do pcall(function() {growth} end) end")
    assert wiki.run("return 'well'") == "well"


def test_kept_data_never_leaves_a_later_call_short_of_memory():
    data = HUGE + " for _ = 1, 4 do huge = huge .. huge end return {huge .. %d}"
    wiki = LuaWiki({f"Module:D{n}": data % n for n in range(10)})
    lengths = {wiki.run(f"return #mw.loadData('Module:D{n}')[1] > 3e7") for n in range(10)}
    assert lengths == {"true"}


def test_work_that_cannot_be_counted_is_ended_by_the_clock():
    with pytest.raises(ExpansionError, match="too long"):
        LuaWiki(max_seconds=0.1).run(f"{HUGE} local other = huge .. 'b' while huge < other do end")


def test_many_calls_within_their_limit_pass_that_of_the_page():
    body = "string.find(('a'):rep(1e6), ('b'):rep(5e5))"
    wiki = LuaWiki({"Module:Costly": f"return {{f = function() {body} end}}"})
    assert wiki.expand("{{#invoke:Costly|f}}") == ""
    with pytest.raises(ExpansionError, match="too many steps"):
        wiki.expand("{{#invoke:Costly|f}}" * 10)


def test_a_pattern_too_long_for_the_stack_of_c_is_matched():
    assert LuaWiki().run("return ('b'):find(('a*'):rep(1e5) .. 'b')") == "11"


@pytest.mark.parametrize(
    "owner",
    [
        *("_G", "os", "frame", "mw", "mw.text", "mw.ustring", "mw.uri", "mw.title", "mw.language"),
        *("mw.message", "mw.hash", "mw.ext.ParserFunctions"),
        "{content = mw.title.new('A').getContent, address = mw.title.new('A').fullUrl}",
        "{date = mw.getLanguage('a').formatDate, number = mw.getLanguage('a').formatNum}",
        "{plural = mw.getLanguage('a').plural, parse = mw.getLanguage('a').parseFormattedNumber}",
    ],
)
def test_no_argument_makes_a_function_raise_an_exception_in_python(owner):
    body = """
        local odd = {
            '', 'en', 'é\\255', '\\0', '../a', '%', '\\237\\160\\128', 0, -1, 1.5, 1e300, 0 / 0, 55296,
            true, type, {}, {{}}, {title = {}, args = {[0.5] = 1}, code = '\\0', text = 1, namespace = 1e9},
            frame, mw.title.new('A'), mw.language.new('../\\0'), mw.language.new('de'),
        }
        local names, calls = {}, 0
        for name, value in pairs(OWNER) do
            names[name] = type(value) == 'function' and name ~= 'rep' and value or nil
        end
        local function any() return mw.clone(odd[math.random(#odd + 2)]) end
        for _, action in pairs(names) do
            for _ = 1, 300 do
                pcall(action, OWNER == frame and frame or any(), any(), any())
                calls = calls + 1
            end
        end
        return calls > 0"""
    assert LuaWiki().run(body.replace("OWNER", f"({owner})")) == "true"
