"""A module reaches nothing outside its call, and cannot escape its limits."""

from pathlib import Path

import pytest
from lua_modules import LuaWiki
from lupa.lua51 import LuaRuntime

from kg.loaders.expansion.limits import ExpansionError
from kg.loaders.expansion.lua import sandbox
from kg.loaders.expansion.lua.varargs import can_overrun_stack

DATA = {"Module:Data": "return {list = {1, 2}}"}

# Whatever a script can get hold of, and does not make itself.
EACH_REACHABLE = """
    local seen = {}
    local function visit(value, action)
        if type(value) ~= 'table' then return action(value) end
        if seen[value] then return end
        seen[value] = true
        for _, item in next, value do visit(item, action) end
        for _, item in pairs(value) do visit(item, action) end
        visit(getmetatable(value), action)
        action(value)
    end
    local roots = {
        _G, frame, frame:getParent(), getmetatable(''), mw.loadData('Module:Data'), mw.html.create('b'),
        mw.title.getCurrentTitle(), mw.getContentLanguage(), mw.uri.new('//a'), mw.message.new('a'),
        mw.site, mw.text, mw.ustring, mw.hash, mw.wikibase, mw.ext, mw.language.fetchLanguageNames('xx'),
        require('bit32'), require('libraryUtil'), require('ustring'), mw.clone(mw.html.create('b')),
    }
"""


@pytest.fixture
def wiki():
    return LuaWiki(DATA, max_instructions=300_000)


def test_scripts_have_only_these_globals(wiki):
    names = "local all = {} for name in pairs(%s) do all[#all + 1] = name end table.sort(all)"
    listed = names + " return table.concat(all, ' ')"
    assert wiki.run(listed % "_G") == (
        "_G _VERSION assert debug error getmetatable ipairs math mw next os package pairs pcall rawequal "
        "rawget rawset require select setmetatable string table tonumber tostring type unpack xpcall"
    )
    assert wiki.run(listed % "os") == "clock date difftime time"
    assert wiki.run(listed % "debug") == "traceback"
    assert wiki.run(listed % "package") == "loaded loaders preload"
    assert wiki.run("return type(string.dump), type(('').dump)") == "nilnil"


@pytest.mark.parametrize("name", ["io", "os", "debug", "python", "_G", "limits", "call", "Template:A"])
def test_require_finds_only_modules(wiki, name):
    wiki.save({"Template:A": "return 1"})
    assert wiki.run(f"return pcall(require, '{name}')") == f"falsemodule '{name}' not found"


def test_no_python_object_can_be_reached(wiki):
    kinds = """local kinds = {}
        visit(roots, function(value) kinds[type(value)] = true end)
        visit({pcall(frame.expandTemplate, frame, {title = 'None'})}, function(v) kinds[type(v)] = true end)
        return tostring(kinds.userdata), tostring(kinds['function'])"""
    assert wiki.run(EACH_REACHABLE + kinds) == "niltrue"


def test_bytecode_is_refused(wiki):
    wiki.save({"Module:Compiled": "\x1bLuaQ\x00\x01\x04\x08\x04\x08\x00"})
    assert "must be source code" in wiki.expand("{{#invoke:Compiled|f}}")


def test_a_call_leaves_nothing_for_the_next(wiki):
    marking = """local marked, found = 0, 0
        visit(roots, function(value)
            if type(value) ~= 'table' then return end
            found, marked = found + (rawget(value, 'mark') and 1 or 0), marked + 1
            rawset(value, 'mark', true)
        end)
        return marked > 50, found"""
    assert [wiki.run(EACH_REACHABLE + marking) for _ in range(2)] == ["true0", "true0"]


def test_an_inner_call_of_the_same_module_has_globals_of_its_own(wiki):
    module = """depth = mw.getCurrentFrame().args[1]
        local inner = depth == 'outer' and mw.getCurrentFrame():preprocess('{{#invoke:Twice|f|inner}}') or ''
        return {f = function() return inner, depth end}"""
    wiki.save({"Module:Twice": module})
    assert wiki.expand("{{#invoke:Twice|f|outer}}") == "innerouter"


def test_results_depend_on_no_clock_address_or_earlier_call(wiki):
    body = "return math.random(1e6), os.clock(), os.date('%F %T %Z'), tostring({}), tostring(type)"
    first = wiki.run(body)
    wiki.run("math.randomseed(5) math.random()")
    assert wiki.run(body) == first
    assert first.endswith("02020-02-03 04:05:06 UTCtablefunction")


SPARSE = "local t = {" + ", ".join(f"[{2**power}] = 1" for power in range(30)) + "}"
ENDLESS = {
    "a loop": "while true do end",
    "tail calls": "local function again() return again() end again()",
    "a handler": "xpcall(function() while true do end end, function() while true do end end)",
    "a metamethod": "return setmetatable({}, {__tostring = function() while true do end end})",
    "repeating": "string.rep('a', 2^31)",
    "backtracking": "string.find(('a'):rep(500), 'a*a*a*a*a*b')",
    "backtracking by a method": "local _ = ('a'):rep(500):gsub('.-.-.-.-.-b', '')",
    "trimming": "string.match('a' .. (' '):rep(2e4) .. 'b', '^%s*(.-)%s*$')",
    "optional items": "string.match(('a'):rep(40), ('a?'):rep(40) .. ('a'):rep(40) .. 'b')",
    "a pattern that is iterated": "for _ in ('('):rep(1e5):gmatch('%b()') do end",
    "code points": "mw.ustring.find(('é'):rep(500), '%a*%a*%a*%a*%d')",
    "plain text": "string.find(('a'):rep(2e5), ('a'):rep(1e5) .. 'b', 1, true)",
    "a long replacement": "string.gsub(('a'):rep(1e5), '()', ('%0'):rep(1e5))",
    "shifting": "table.insert({}, -2^31, 1)",
    "a false length": f"{SPARSE} table.remove(t, 1)",
    "sorting": "local t = {} for i = 1, 3e4 do t[i] = i % 97 end table.sort(t)",
    "joining": "local t = {} for i = 1, 500 do t[i] = '' end table.concat(t, ('a'):rep(1e4))",
    "asking": "for i = 1, 1e4 do mw.title.new('A') end",
}


@pytest.mark.parametrize("body", ENDLESS.values(), ids=ENDLESS)
def test_no_pcall_catches_the_limit_of_steps(wiki, body):
    wiki.save({"Module:Endless": f"return {{f = function() {body} end}}"})
    with pytest.raises(ExpansionError, match="too many steps"):
        wiki.run("pcall(function() return tostring(require('Module:Endless').f()) end) return 'escaped'")
    assert wiki.run("return 'well'") == "well"


@pytest.mark.parametrize(
    "body",
    [
        "local function deeper() return 1 + deeper() end pcall(deeper)",
        "local function deeper() string.gsub('a', 'a', deeper) end pcall(deeper)",
        "pcall(frame.preprocess, frame, '{{#invoke:M0|f}}')",
    ],
)
def test_no_pcall_catches_the_limit_of_depth(wiki, body):
    with pytest.raises(ExpansionError, match="nested too deeply"):
        wiki.run(body)


@pytest.mark.parametrize("body", ["return %s", "pcall(frame.preprocess, frame, %s)", "error(%s)"])
def test_output_is_limited(body):
    with pytest.raises(ExpansionError, match="too much text"):
        LuaWiki().run(body % "('a'):rep(1e3):rep(3e3)")


def test_what_would_crash_the_interpreter_does_not():
    wiki = LuaWiki()
    assert wiki.run("return (pcall(unpack, {}, 0, 2^31 - 1)), (pcall(unpack, {}, -2^31, 1))") == "falsefalse"
    assert wiki.run("return #string.rep('', 2^31), os.date('%\\0%E', 2^62)") == "0"
    assert wiki.run("return ('a'):rep(1e3):find(('a?'):rep(1e3))") == "11000"


def test_a_function_that_could_overrun_the_stack_is_refused(wiki):
    def run(parameters):
        inner = f"function({parameters}, --[[ ) ]] ...) return select('#', ...), true, 1.5 end"
        return wiki.run(f"local function outer() return frame and {inner} end return outer()()")

    assert run("a, b, c") == "0true1.5"
    assert "at most three named parameters" in run("a, b, c, d")


def test_the_library_has_no_function_that_could_overrun_the_stack():
    dump = LuaRuntime(encoding=None).eval(b"function(source) return string.dump(loadstring(source)) end")
    files = list(Path(sandbox.__file__).with_name("library").glob("*.lua"))
    assert files
    assert [file.name for file in files if can_overrun_stack(dump(file.read_bytes()))] == []


def test_an_inner_call_that_passes_a_limit_ends_the_outer_one(wiki):
    wiki.save({"Module:Endless": "while true do end"})
    with pytest.raises(ExpansionError):
        wiki.run("pcall(frame.preprocess, frame, '{{#invoke:Endless|f}}') return 'escaped'")


def test_a_call_is_charged_for_data_that_an_earlier_one_built(wiki):
    wiki.save({"Module:Costly": "for _ = 1, 2e5 do end return {}"})
    wiki.run("mw.loadData('Module:Costly')")
    with pytest.raises(ExpansionError):
        wiki.run("mw.loadData('Module:Costly') for _ = 1, 2e5 do end")


def test_an_interruption_passes_through_pcall(wiki):
    def interrupt(page):
        raise KeyboardInterrupt

    wiki.exists = interrupt
    with pytest.raises(KeyboardInterrupt):
        wiki.run("pcall(function() return mw.title.new('A').exists end) return 'escaped'")
