import sys

import anyio
from mcp import Client, StdioServerParameters

RUNAWAY = "SELECT (count(*) AS ?n) { ?a ?b ?c . ?d ?e ?f . ?g ?h ?i }"


def test_the_sdk_s_client_uses_every_tool(example, tmp_path):
    arguments = ["-m", "kg", "mcp", "--kb", str(example.folder), "--query-seconds", "5"]
    used = set()

    async def talk():
        async with Client(StdioServerParameters(command=sys.executable, args=arguments)) as client:

            async def call(tool, /, **given):
                used.add(tool)
                result = await client.call_tool(tool, given)
                assert not result.is_error, result.content
                return result.structured_content

            async def refusal(tool, /, **given):
                result = await client.call_tool(tool, given)
                assert result.is_error
                return result.content[0].text

            assert list((await call("info"))["languages"]) == ["en", "fr"]
            assert (await call("search", text="tigre", lang="fr"))["rows"][0]["title"] == "Tigre"
            cited = await call("search", text="Where do tigers live?", passages=True)
            assert cited["rows"] == list(example.search("Where do tigers live?", passages=True))
            page = await call("page", title="panthera tigris")
            assert (page["title"], page["text"], page["next_start"]) == (
                "Tiger",
                example.page("Tiger").text,
                None,
            )
            assert (await call("page", title="Tiger", start=5))["text"] == page["text"][5:]
            pair = await call("related", a="Tiger", b="Lion")
            assert (pair["score"], bool(pair["evidence"])) == (example.related("Tiger", "Lion"), True)
            assert len((await call("related", a="Tiger", limit=3))["rows"]) == 3
            assert (await call("path", a="Tiger", b="Lion"))["titles"] == example.path("Tiger", "Lion")[
                "title"
            ]
            linked = await call("annotate", text="Marie Curie was born in Warsaw.", threshold=0)
            assert "Warsaw" in [row["title"] for row in linked["rows"]]
            assert len((await call("related", a="tiger " * 2000, words=True, limit=1))["rows"]) == 1

            assert (await call("rank", seed=["Tiger"]))["rows"] == list(example.rank(seed="Tiger"))
            assert (await call("communities", limit=1))["rows"][0]["name"] == example.communities()[0].name
            assert (await call("changes", limit=2, offset=1))["rows"] == list(example.changes()[1:3])

            schema = await call("schema")
            assert schema["edges"]["LINKS_TO"]["rdf"] == "dbo:wikiPageWikiLink"
            titles = await call("cypher", query="MATCH (a:Article) RETURN a.title AS t ORDER BY t", limit=2)
            assert (len(titles["rows"]), titles["total_rows"]) == (2, example.info().articles)
            mistyped = await call("cypher", query="MATCH (a:Artcle) RETURN a")
            assert mistyped["warnings"] == ["The graph has no label `Artcle`. Did you mean Article?"]
            assert (await call("sparql", query="ASK { dbr:Tiger ?p ?o }"))["rows"] == [[True]]
            name = next(each["name"] for each in schema["named_queries"] if not each["parameters"])
            assert (await call("query", name=name))["columns"] == example.query(name).columns

            assert "Did you mean: Tiger" in await refusal("page", title="Tigger")
            await refusal("cypher", query=f"COPY (MATCH (a:Article) RETURN a.title) TO '{tmp_path}/out.csv'")
            assert "time limit" in await refusal("sparql", query=RUNAWAY)

            tools = (await client.list_tools()).tools
            assert {tool.name for tool in tools} == used
            assert all(tool.annotations.read_only_hint and tool.description for tool in tools)

    anyio.run(talk)
    assert list(tmp_path.iterdir()) == []
