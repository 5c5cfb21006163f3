"""What modules get from `mw`. The full tests compare much more with MediaWiki."""

import pytest
from lua_modules import LuaWiki

PAGES = {
    "Template:Echo": "({{{1}}};{{{k|}}})",
    "Template:Wrapper": "{{#invoke:Parent|f|own}}",
    "Module:Parent": "return {f = function(frame) return frame.args[1], frame:getParent().args.k end}",
    "Module:Data": "return {list = {'a', 'b'}}",
    "Module:Data.json": '{"a": [true, {"1": 2.5}]}',
    "Module:Of page": "return {name = mw.title.getCurrentTitle().text}",
    "Module:Through another": "return {name = mw.loadData('Module:Of page').name}",
    "Module:Of namespace": "return {name = mw.getCurrentFrame():preprocess('{{NAMESPACE}}')}",
    "Oslo": "A city.",
    "Kristiania": "#REDIRECT [[Oslo]]",
}


@pytest.fixture(scope="module")
def wiki():
    return LuaWiki(PAGES)


@pytest.mark.parametrize(
    ("expression", "expected"),
    [
        ("frame.args[1], frame.args.k, frame.args['2']", " a bc"),
        ("frame:expandTemplate{title = 'echo', args = {' {{a}} ', k = ' b '}}", "( {{a}} ;b)"),
        ("frame:preprocess('{{Wrapper|k={{{k}}}}}')", "ownb"),
        ("frame:callParserFunction('#if', '', 'a', 'b')", "b"),
        ("frame:callParserFunction('#coordinates', '', 1, 2)", ""),
        ("mw.ustring.gsub('Ωμέγα ٣ x', '%l+', mw.ustring.upper)", "ΩΜΈΓΑ ٣ X2"),
        ("mw.ustring.find('日本語 ja', '語%s()')", "345"),
        ("mw.ustring.sub('日本語', -2), mw.ustring.len('日本語')", "本語3"),
        ("mw.ustring.match('a+b, c', '%p')", ","),
        ("table.concat(mw.text.split('α, β,γ', ',%s*'), '/')", "α/β/γ"),
        ("mw.text.listToText{1, 2, 3}", "1, 2 and 3"),
        ("mw.html.create('b'):addClass('c'):tag('i'):wikitext('x'):allDone()", '<b class="c"><i>x</i></b>'),
        ("mw.title.new('kristiania').redirectTarget:getContent()", "A city."),
        ("mw.title.new('a/b', 'Template').basePageTitle", "Template:A"),
        ("mw.ustring.sub('éa', 0, 0), mw.ustring.sub('éa', 1, 0)", "é"),
        (
            "mw.language.new('fr'):plural(2, 'a', 'b', 'c'), mw.language.new('ru'):plural(5, 'a', 'b', 'c')",
            "bc",
        ),
        ("mw.language.new('de'):formatNum(1234567.5)", "1.234.567,5"),
        ("mw.language.new('fr'):formatDate('j F Y')", "3 février 2020"),
        ("mw.loadData('Module:Data').list[2], mw.loadJsonData('Module:Data.json').a[2][1]", "b2.5"),
        ("(pcall(function() mw.loadData('Module:Data').list[1] = 'c' end))", "false"),
        ("require('strict') and (pcall(function() return undeclared end))", "false"),
        ("mw.wikibase.getEntity() or #mw.wikibase.getBestStatements('Q1', 'P31')", "0"),
        ("mw.wikibase and '[[Category:Not on Wikidata]]' or ''", ""),
    ],
)
def test_an_expression_gives(wiki, expression, expected):
    assert wiki.run(f"return {expression}", "| a |k= b |c") == expected


@pytest.mark.parametrize("source", ["return {", "return 1", "return {}", "error({})", "return {f = error}"])
def test_a_faulty_module_gives_an_error_that_templates_can_test_for(source):
    wiki = LuaWiki({"Module:Faulty": source})
    assert wiki.expand("{{#iferror:{{#invoke:Faulty|f}}|failed}}") == "failed"


@pytest.mark.parametrize("module", ["Of page", "Through another"])
def test_data_that_depends_on_the_page_is_built_for_each(wiki, module):
    body = f"return mw.loadData('Module:{module}').name"
    assert [wiki.run(body, title=title) for title in "ABB"] == ["A", "B", "B"]


def test_data_that_depends_on_the_namespace_is_built_for_each(wiki):
    body = "return mw.loadData('Module:Of namespace').name"
    assert [wiki.run(body, title=title) for title in ("Help:A", "Category:A")] == ["Help", "Category"]


def test_data_with_a_strip_marker_outlives_the_markers_of_its_page():
    wiki = LuaWiki({"Module:Tag": "return {mw.getCurrentFrame():extensionTag('nowiki', 'a')}"})
    for title in "AB":
        assert wiki.run("return mw.loadData('Module:Tag')[1]", title=title) == "<nowiki>a</nowiki>"
        wiki.expander.forget()


def test_only_a_call_that_reads_the_title_depends_on_the_page(wiki):
    def reads(expression):
        before = wiki.context.page_reads
        wiki.run(f"return {expression}")
        return wiki.context.page_reads > before

    assert not reads("mw.title.getCurrentTitle().namespace")
    assert reads("mw.title.getCurrentTitle().prefixedText")
    assert [reads("mw.loadData('Module:Of page').name") for _ in range(2)] == [True, True]


def test_the_matcher_that_counts_its_steps_agrees_with_that_of_lua(wiki):
    """Lua's own gets no pattern of so many items, and these match nothing in the subjects."""
    body = """
        local pieces = {'a', 'b', '.', '%a', '%S', '[', ']', '[^a]', '[a-', '^', '$', '*', '+', '-',
            '?', '(', ')', '()', '%1', '%b()', '%f[a]', '%', '(.-)', ' '}
        local function drawn(from, most)
            local text = ''
            for _ = 1, math.random(0, most) do text = text .. from[math.random(#from)] end
            return text
        end
        local function outcome(...)
            local results = {pcall(...)}
            return results[1] and mw.allToString(unpack(results)) or 'error'
        end
        local matched = 0
        for _ = 1, 150 do
            local pattern, text = drawn(pieces, 5), drawn({'a', 'a', 'b', ' ', '(', ')', ']', '-'}, 8)
            local long = pattern:gsub('^%^?', '%0' .. ('%%z?'):rep(201))
            for name, third in pairs{match = -5, gsub = '<%1>'} do
                local expected = outcome(string[name], text, pattern, third)
                if outcome(string[name], text, long, third) ~= expected then return name, pattern, text end
            end
            matched = matched + (select(2, pcall(string.match, text, pattern)) and 1 or 0)
        end
        return matched > 30"""
    assert wiki.run(body) == "true"
