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
        "kept[#kept + 1] = mw.ustring.upper('é' .. #kept .. huge)",
    ],
)
def test_no_pcall_catches_the_limit_of_memory(growth):
    wiki = LuaWiki()
    with pytest.raises(ExpansionError, match="too much memory"):
        wiki.run(f"{HUGE} local kept = {{}} while true do pcall(function() {growth} end) end")
    assert wiki.run("return 'well'") == "well"


def test_kept_data_never_leaves_a_later_call_short_of_memory():
    wiki = LuaWiki({f"Module:D{n}": f"{HUGE} return {{(huge .. {n}):rep(10)}}" for n in range(16)})
    lengths = {wiki.run(f"return #mw.loadData('Module:D{n}')[1] > 2e7") for n in range(16)}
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
