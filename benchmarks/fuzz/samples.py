"""Sound input for each parser, which uses as much of its syntax as a few lines can."""

from pathlib import Path

import kg


def _encoded(*texts):
    return [text.encode() for text in texts]


def _named_queries(ending):
    return [path.read_bytes() for path in sorted(Path(kg.__file__).parent.glob(f"queries/library/*{ending}"))]


WIKITEXT = _encoded(
    "{{Infobox town|a=[[B|c]]<br>{{convert|3|km}}|d={{ubl|e|{{dob|1950|1|2}}}}}}'''A''' (''b'') is [[c#d]]s.",
    "== H ==\n* [[File:A.png|thumb|[[b]] c]]\n{|\n! a !! b\n|-\n| c || [[d|]]\n|}\n[[Category:E|f]][[fr:G]]",
    "<ref name=a>{{cite|u=[http://a b]}}</ref><nowiki>[[a]]</nowiki><!-- c -->&amp;&#x41;&#66;<math>x</math>",
    "#REDIRECT [[:en:a%C3%A9_b]] __TOC__ -{zh:河;en:b}- {{{1|a}}} {{PAGENAME}} {{#if:a|b}} {{nihongo|a|b|c}}",
    "<poem>a\n b</poem><table><td>[[../a]]</table><h2>b</h2>\n; a : b\n----\n{{quote|a{{!}}b}}<gallery>\nA",
    "{|\n|+ a\n! colspan=2 | b\n|-\n| rowspan='9' {{yes}} ||\n{|\n|c\n|}\n|}<table><tr><th colspan=3>d<td>e",
    "3{{frac|1|2}} 10<sup>-6</sup> 1<sub>2</sub><b style='display:none'>a</b><tabber>b=c|-|d=e</tabber>",
    "{{Infobox|a={{coord|1|2|N|3|4|E}}|b={{URL|c.d}}|e={{flag|NOR}}}}<ref>{{cite|title=f|url=http://g}}</ref>",
)
TEMPLATES = _encoded(
    "{{B|{{{1|[[a|b]]}}}|k=<ref>{{B}}</ref>}}<noinclude>{{:A}}</noinclude>\n<!---->\n{{{{{|safesubst:}}}!}}",
    "{{#switch:{{{k}}}|a|{{lc:B}}=c|1.0=d|#default=e}}{{#ifeq:01|1|-{a|b}-}}{{#iferror:{{#expr:1/0}}|f}}",
    "{{#expr:-(2.5e3+pi)^2 mod 7 round 1<=ln trunc 9 and not 0}} {{formatnum:-1234.5e2}}{{plural:2|1=a|b}}",
    "{{#time:xrY xg j, H:i \\U U|3 March 1950 4:05 pm +2 days ago|de}}{{#time:c|@86400}}{{#language:fr}}",
    "{{padleft:a|5|xy}}{{#titleparts:Talk:a/b|1|-1}}{{fullurl:a#b|c}}{{int:and|a}}{{ns:10}}{{#sub:abc|1|-1}}",
    "<section begin=a/>{{#tag:ref|a|name='b'}}<section end=a/><noinclude>{{#lst:A|a}}</noinclude>",
    '{| class="infobox"\n|{{{1}}}\n|}<div style="float:left">a</div>[[Category:B]]__NOTOC__\n:\'\'[[c]]',
    "{{Infobox a|b={{dob|1950|1|2}}|{{B|c}}}}<onlyinclude>{{PAGENAMEE}}{{urlencode:é |WIKI}}</onlyinclude>",
)
LUA = _encoded(
    *(
        f"return {{f = function(frame) local s, u = frame.args[1], mw.ustring return {expressions} end}}"
        for expressions in (
            "u.gsub(s .. '(é)', '%f[%w](%a-)[^%s1-9]*()%b()$', '%1%2'), s:rep(900):find('^.-(b+)%s?.*%1')",
            "u.sub(s, -2, 3), u.codepoint(s, 1), u.char(233), u.toNFD(s), u.byteoffset(s, 2)",
            "frame:expandTemplate{title = 'A', args = {s}}, frame:callParserFunction('#tag', 'b', s)",
            "mw.text.split(s, ' +')[2], mw.text.nowiki(s), mw.text.decode('&#x41;&amp;', true)",
            """mw.text.jsonEncode(mw.text.jsonDecode('{"a": [1.5, "\\\\u00e9"]}', 2)), os.date('%c', 9)""",
            "mw.title.new('Talk:a/b#c', 10):fullUrl{a = 1}, mw.uri.new('//a:1/b?c=d').port",
            "mw.language.new('de'):formatDate('j F', '2001-02-03'), mw.getContentLanguage():formatNum(1e4)",
            "mw.loadData('Module:B').a[1], mw.html.create('b'):css('a', s):wikitext(s), unpack({1, 2}, 1, 2)",
        )
    )
)
VALUES = _encoded(
    "US$1.2bn (2013)\n-£5m\n5 ft 6 1/2 in\n1,234.5×10^3 km2 ± 3\n3:35\n1 h 30\n12, 13\n1億2000万円",
    "[[June 23]], [[1912]] in [[London]]\n11–15 May 44 BC\n20.06.1912\n1940–43\nc. 1450/51 (?)\n16:24 UTC",
    "平成元年1月8日\n۲۲ بهمن ۱۳۵۷\n6 พฤษภาคม พ.ศ. 2543\n1er août -358\n59°57′N 10°45′E\nwww.a.org",
)
XML = _encoded(
    """<mediawiki xmlns="http://www.mediawiki.org/xml/export-0.11/" xml:lang="en"><siteinfo>
<dbname>enwiki</dbname><base>https://en.wikipedia.org/wiki/M</base><case>first-letter</case>
<namespaces><namespace key="-1">Special</namespace><namespace key="14">Category</namespace></namespaces>
</siteinfo><page><title>A</title><ns>0</ns><id>1</id><revision><id>2</id><timestamp>2020</timestamp>
<text bytes="9">[[B]] &amp; <![CDATA[c]]></text></revision></page><!-- note -->
<page><title>Category:B</title><ns>14</ns><id>3</id><redirect title="C"/><revision><text/></revision></page>
<page><title>C</title><revision><text>d</text></revision><revision><id>5</id></revision></page></mediawiki>"""
)
SQL = _encoded(
    r"""-- MariaDB dump
-- Host: db    Database: enwiki
/*!40101 SET NAMES binary */;
CREATE TABLE `page` (`page_id` int, `page_namespace` int, `page_title` varbinary(255) DEFAULT '',
`page_is_redirect` int, `page_latest` int, `page_random` double, PRIMARY KEY (`page_id`));
/*!40000 ALTER TABLE `page` DISABLE KEYS */;
INSERT INTO `page` VALUES (1,0,'A_b\'c''d\\',0,7,0.5),(2,14,_binary 'é',1,NULL,'x');
INSERT INTO `page` VALUES
(3,-1,0x4142,'0',9,1e-3);
/*!40000 ALTER TABLE `page` ENABLE KEYS */;
-- Dump completed on 2026-01-02""",
    """-- MySQL dump
-- Host: db    Database: enwiki
INSERT INTO `langlinks` (`ll_from`,`ll_lang`,`ll_title`) VALUES (1,'fr','A'),(2,'de','B\\n');
REPLACE INTO `langlinks` (`ll_from`,`ll_lang`,`ll_title`) VALUES (3,'be-x-old',''); # note
""",
)
RDF = _encoded(
    r"""<http://dbpedia.org/resource/A> <http://dbpedia.org/ontology/abstract> "a \"b\" \u00e9\n"@en .
<http://dbpedia.org/resource/A%C3%A9> <http://dbpedia.org/ontology/wikiPageWikiLink> <urn:b> <urn:g> .
# note
_:a <urn:p> "1"^^<http://www.w3.org/2001/XMLSchema#integer> .
<http://fr.dbpedia.org/resource/B> <http://www.w3.org/2000/01/rdf-schema#label> "B"@fr-CA--ltr . # note
<urn:a> <urn:p> <<( _:b <urn:q> "c" )>> .
""",
    '''@prefix x: <http://dbpedia.org/resource/> . BASE <http://example.org/>
x:a a x:B ; x:p "a"@en , 'b' , """c
"d" """ , 1.5e3 , true ; # note
  x:q [ x:r ( 1 _:b <c> ) ] .
<g> { x:a\\.b x:p \'\'\'e\'\'\'^^x:t . }
<< x:a x:p x:b >> x:q x:c {| x:r 1 |} .
''',
    """<?xml version="1.0"?><!DOCTYPE r [<!ENTITY x "http://example.org/">]>
<rdf:RDF xmlns:rdf="http://www.w3.org/1999/02/22-rdf-syntax-ns#" xmlns:x="&x;"><x:A rdf:about="&x;a">
<x:p xml:lang="en">b</x:p><x:q rdf:parseType="Collection"><x:B rdf:nodeID="n"/></x:q></x:A></rdf:RDF>""",
    """{"@context": {"x": "http://example.org/"}, "@id": "x:a", "@type": "x:B",
"x:p": [{"@value": "b\\"", "@language": "en"}, 1.5, {"@list": [true]}, {"x:q": {"@id": "_:c"}}]}""",
)
CYPHER = _named_queries(".cypher") + _encoded(
    "/* a */ EXPLAIN MATCH (`a b` {t: 'c\\'', u: \"d\"})-[*1..2]->() RETURN DISTINCT count(*) AS n, $p; //",
    "CALL db.labels() YIELD label WITH [x IN [1.5e3] | COUNT {(a)-->+()}] AS set RETURN *, set[1..]",
)
SPARQL = _named_queries(".rq") + _encoded(
    "PREFIX x: <urn:> SELECT * FROM <http://dbpedia.org> { ?p x:a\\.b '''c'''@en, [] { SELECT ?q {} } } # d",
    'CONSTRUCT WHERE { $p dbo:a "b\\""^^xsd:string }',
    "DESCRIBE ?p",
    "ASK { VALUES ?q { 1 } FILTER (?p < 2 && !(?q > 1) || EXISTS { ?p (a|^a)+ _:b }) }",
)
CONLL = _encoded(
    "-DOCSTART- O\n\nOslo NNP B-LOC\nis VB O\n\nA x I-PER\nB x E_PER\n",
    "# text = a\r\na b\tS-ORG\r\n#\t0\r\n\r\n-DOCSTART-\r\n1\tx\tU-MISC",
)
TABLES = [
    *_encoded(
        'Title\n\na,b,score\nOslo,"B, ""c""\nd",1.5\n\'=e,f,"1,200.5"\n,,\nTotal,,3\n',
        "sep=;\r\nA;B;Score;\r\né;b;1,5;\r\nc;d;-2e3 %;\r\n",
        "a\tb\tscore\ta b\n1\t2\t\t|\n",
    ),
    "a|b|score\nÅs|b|1\n".encode("utf-16"),
    "a,b,score\nÅs,café,2\n".encode("latin-1"),
]
