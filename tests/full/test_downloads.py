import bz2
import gzip
import itertools
import json
import random
import threading
from dataclasses import replace

import pytest
from dump_sites import serving
from dumps import dump
from mapped_wikis import ONTOLOGY, PERSON, exported
from mixed_sources import triples
from sql_dumps import table_dump

import kg
from kg.loaders.downloads import databus, dbpedia_mappings, sites, wikimedia
from kg.loaders.downloads.fetching import fetch
from kg.loaders.downloads.options import DownloadOptions

WHOLE = "pages-articles-multistream.xml.bz2"
CONTENT = random.Random(0).randbytes(5000)


def packed(*titles):
    return bz2.compress(dump(dict.fromkeys(titles, "Text."), dbname="simplewiki").encode())


@pytest.fixture(autouse=True)
def site(monkeypatch, tmp_path):
    """It also stands in for the default servers, so that no test can reach them."""
    with serving() as site:
        monkeypatch.setattr(wikimedia, "WIKIMEDIA", site.url)
        monkeypatch.setattr(databus, "DATABUS_SERVER", site.url)
        monkeypatch.setattr(dbpedia_mappings, "REPOSITORY", site.url)
        monkeypatch.setattr(sites, "RETRY_POLICY", replace(sites.RETRY_POLICY, pauses=(0, 0)))
        monkeypatch.setenv("KG_DOWNLOADS", str(tmp_path / "downloads"))
        monkeypatch.setenv("NO_PROXY", "127.0.0.1")
        monkeypatch.chdir(tmp_path)
        yield site


@pytest.fixture
def run(site):
    site.add_run("simplewiki", "20261201", {"articlesmultistreamdump": {WHOLE: CONTENT}})
    return site


def get(name="simplewiki", **settings):
    return fetch([name], DownloadOptions(**settings))[name]


def names(name="simplewiki", **settings):
    return [path.name for path in get(name, **settings)]


def cut_after(sent, **options):
    return lambda handler: handler.serve(sent, **options)


def status(code, **headers):
    return lambda handler: handler.reply(code, headers={k.replace("_", "-"): v for k, v in headers.items()})


def test_mappings_come_by_their_name_or_with_a_wikis(site, load):
    pages = dump({"Ada": "{{Infobox person|born=1 May 1815}}"}, dbname="simplewiki")
    site.add_run("simplewiki", "20261201", {"articlesmultistreamdump": {WHOLE: bz2.compress(pages.encode())}})
    with pytest.warns(kg.KgWarning, match="simplewiki is loaded without DBpedia's mappings"):
        wiki = load("simplewiki")
    with pytest.raises(kg.InputError, match="There are no mappings for xx"):
        load("dbpedia-mappings:xx")
    site.files["/mappings/Mapping_en.xml"] = exported({"Infobox person": PERSON}).encode()
    site.files["/ontology.owl"] = ONTOLOGY.encode()
    assert load("simplewiki", mappings=False).page("Ada").types == []
    for each in (load("dbpedia-mappings:en", kb=wiki.folder), load("simplewiki")):
        assert each.page("Ada").types == ["dbo:Person"]


def test_a_wikis_name_loads_its_dump_with_language_links_and_wikidata_ids(site, command):
    tables = {
        "langlinkstable": {
            "langlinks.sql.gz": gzip.compress(
                table_dump("langlinks", [(1, "fr", "Moulin")], database="simplewiki")
            )
        },
        "pagepropstable": {
            "page_props.sql.gz": gzip.compress(
                table_dump("page_props", [(1, "wikibase_item", "Q44494", None)], database="simplewiki")
            )
        },
    }
    site.add_run("simplewiki", "20261201", {"articlesmultistreamdump": {WHOLE: packed("Mill")}} | tables)
    result = command("load", "simplewiki", "--mirror", site.url, "--contact", "me@example.org", "--no-stores")
    assert result.stderr.startswith("simplewiki of 2026-12-01 is ")
    page = command.json("page", "Mill")
    assert (page["languages"], page["wikidata"]) == ({"fr": "Moulin"}, "Q44494")
    agents = {headers["User-Agent"].partition(")")[0] for *_, headers in site.requests}
    assert agents == {f"wiki-kg/{kg.__version__} (me@example.org"}

    assert "loaded already" in command("load", "simplewiki", "--no-stores").stderr
    assert len(site.fetched()) == 3


def test_the_latest_complete_dump_of_either_layout_is_taken(run, capsys):
    run.add_run("simplewiki", "20261220", {"articlesdump": {WHOLE: b"x"}}, waiting=["articlesdump"])
    run.add_export("simplewiki", "2027-02-01", {"p1p9": b"unfinished"}, complete=False)
    assert names() == [f"simplewiki-20261201-{WHOLE}"]

    run.add_export("simplewiki", "2027-01-01", {"p10p20": b"b" * 1500, "p2p9": b"a" * 1000})
    kg.show_progress()
    assert names() == ["simplewiki-2027-01-01-p2p9.xml.bz2", "simplewiki-2027-01-01-p10p20.xml.bz2"]
    said = capsys.readouterr().err
    assert "hardly any language links" in said
    assert said.index("is 2.5 kB, in 2 files") < said.index("Downloading")
    assert names(limit=10) == ["simplewiki-2027-01-01-p2p9.xml.bz2"]
    assert names(date="2026-12-01") == names(date="20261201") == [f"simplewiki-20261201-{WHOLE}"]


def test_an_export_takes_its_tables_from_the_last_run_before_it(site):
    for day in ("20261201", "20270120"):
        site.add_run("simplewiki", day, {"langlinkstable": {"langlinks.sql.gz": day.encode()}})
    site.add_export("simplewiki", "2027-01-01", {"p1p9": CONTENT})
    assert names()[1:] == ["simplewiki-20261201-langlinks.sql.gz"]


def test_parts_are_taken_without_the_whole_or_the_index(site):
    part = "pages-articles-multistream1.xml-p1p9.bz2"
    files = {part: b"1", WHOLE: b"2", "pages-articles-multistream-index1.txt-p1p9.bz2": b"3"}
    site.add_run("enwiki", "20261201", {"articlesmultistreamdump": files, "articlesdump": {WHOLE: b"2"}})
    assert names("enwiki") == [f"enwiki-20261201-{part}"]


@pytest.mark.parametrize(
    ("name", "settings", "message"),
    [
        ("dewiki", {}, "no file here, and .* lists no wiki of that name"),
        (
            "simplewiki",
            {"date": "2020-01-01"},
            "no complete dump of simplewiki of 2020-01-01. It lists 2026-12",
        ),
        ("simplewiki", {"date": "2026-13-01"}, "not a date"),
        ("simplewiki", {"mirror": "mirror"}, "must be written as https://"),
        ("simplewiki", {"contact": "a\r\nb"}, "one line"),
        ('dbpedia:en" }', {}, "not a language code"),
        ("dbpedia:xx", {}, "no DBpedia files in 'xx'"),
    ],
)
def test_what_cannot_be_found_is_explained(run, name, settings, message):
    with pytest.raises(kg.KgError, match=message):
        get(name, **settings)


@pytest.mark.parametrize("name", ["simplewiki.xml", "simplewiki/", "./simplewiki", "simplewikki", "my-wiki"])
def test_a_mistyped_file_name_is_not_looked_up(run, command, name):
    assert "does not exist" in command.error("load", "simplewiki", name)
    assert run.requests == []


def test_a_local_path_wins(run, load, tmp_path):
    (tmp_path / "simplewiki").write_bytes(packed("Local"))
    assert (load("simplewiki").page("Local").title, run.requests) == ("Local", [])


def test_a_foreign_folder_is_refused_before_the_download(run, command, tmp_path):
    (tmp_path / "thesis.tex").touch()
    assert "left alone" in command.error("load", "simplewiki", "--kb", tmp_path)
    assert run.requests == []


@pytest.mark.parametrize("seed", range(4))
def test_a_transfer_goes_on_from_where_it_broke(run, seed):
    cuts = random.Random(seed).choices(range(1, 600), k=8)
    run.faults[WHOLE] = [cut_after(sent) for sent in cuts]
    assert get()[0].read_bytes() == CONTENT
    assert [headers["Range"] for _, headers in run.fetched()] == [
        None,
        *(f"bytes={start}-" for start in itertools.accumulate(cuts)),
    ]


def test_a_later_command_resumes_even_from_another_mirror(run):
    run.faults[WHOLE] = [cut_after(700), *[status(503)] * 3]
    with pytest.raises(kg.KgError, match=r"status 503.*Run the command again"):
        get()
    with serving() as mirror:
        mirror.files = run.files
        assert get(mirror=mirror.url)[0].read_bytes() == CONTENT
        assert [headers["Range"] for _, headers in mirror.fetched()] == ["bytes=700-"]


@pytest.mark.parametrize(
    "fault",
    [
        cut_after(None, ranges=False),
        cut_after(None, headers={"Content-Encoding": "gzip"}),
        lambda handler: handler.reply(206, CONTENT[5:], {"Content-Range": "bytes 5-4999/5000"}),
        lambda handler: handler.reply(200, CONTENT[::-1]),
        lambda handler: handler.reply(200, CONTENT * 9),
        lambda handler: handler.wfile.write(b"This is not HTTP.\r\n"),
        lambda handler: None,
        status(416),
        status(500),
        status(429, Retry_After="soon"),
        status(429, Retry_After="Wed, 21 Oct 2015 07:28:00 GMT"),
    ],
)
def test_one_bad_reply_does_no_harm(run, fault):
    run.faults[WHOLE] = [cut_after(700), fault]
    run.faults["dumpstatus.json"] = [cut_after(20)]
    assert get()[0].read_bytes() == CONTENT


def test_a_server_that_falls_silent_is_asked_again(run, monkeypatch):
    monkeypatch.setattr(sites, "RETRY_POLICY", replace(sites.RETRY_POLICY, silent_seconds=0.3))
    run.faults[WHOLE] = [lambda handler: (handler.serve(700), handler.rfile.read())]
    assert get()[0].read_bytes() == CONTENT
    assert run.fetched()[-1][1]["Range"] == "bytes=700-"


def test_a_file_that_fails_its_checksum_is_not_kept(run, tmp_path):
    run.files[f"/simplewiki/20261201/simplewiki-20261201-{WHOLE}"] = CONTENT[::-1]
    with pytest.raises(kg.KgError, match="does not match its checksum"):
        get()
    assert [path for path in tmp_path.rglob("*") if path.is_file() and path.stat().st_size > 100] == []


def test_a_wait_that_the_server_asks_for_is_kept_or_reported(run, capsys):
    run.faults[WHOLE] = [status(429, Retry_After=1), status(503, Retry_After=7200)]
    kg.show_progress()
    with pytest.raises(kg.KgError, match="wait of 7,200 s"):
        get()
    assert "KG_CONTACT. Trying again in 1 s" in capsys.readouterr().err


def test_a_refusal_is_final_and_asks_for_a_contact(run):
    run.faults[WHOLE] = [status(403)]
    with pytest.raises(kg.KgError, match=r"403.*--contact"):
        get()
    assert len(run.fetched()) == 1


def test_no_more_than_three_files_are_fetched_at_once(site):
    site.add_export("enwiki", "2027-01-01", {f"p{n}p{n}": bytes([n]) for n in range(9)})
    free, together, crowded = threading.Semaphore(3), threading.Barrier(3), []

    def slow(handler):
        crowded.append(not free.acquire(blocking=False))
        together.wait(30)
        free.release()
        handler.serve()

    site.faults[".bz2"] = [slow] * 9
    assert len(get("enwiki")) == 9
    assert crowded == [False] * 9


def test_a_download_that_cannot_fit_does_not_start(run):
    path = "/simplewiki/20261201/dumpstatus.json"
    run.files[path] = run.files[path].replace(b'"size": 5000', b'"size": 5000000000000000')
    with pytest.raises(kg.KgError, match=r"needs about 5,000,000 GB.*--downloads"):
        get()
    assert run.fetched() == []


def test_names_from_a_server_stay_inside_the_downloads(run, tmp_path):
    listed = {"status": "done", "files": {f"../../../x-{WHOLE}": {"size": 1, "sha1": "../.."}}}
    run.files["/simplewiki/20261220/dumpstatus.json"] = json.dumps(
        {"jobs": {"articlesdump": listed}}
    ).encode()
    run.files["/other/mediawiki_content_current/simplewiki/2027-01-01/xml/bzip2/SHA256SUMS"] = (
        b"0" * 64 + b"  ../../../x.xml.bz2\n"
    )
    run.add_databus_file("generic/labels", "2022.12.01", "en", "..%2F..%2Fx.ttl", b"x")
    for path in [*get(), *get("dbpedia:en")]:
        assert path.resolve().parents[1] == tmp_path / "downloads"


def test_an_address_is_fetched_again_only_when_it_has_changed(site, load):
    site.files["/dump.xml.bz2"] = packed("Old")
    site.faults["/moved?key=1"] = [status(302, Location="/dump.xml.bz2")]
    site.files["/moved"] = b""
    assert load(f"{site.url}/moved?key=1").page("Old").title == "Old"
    [path] = get(f"{site.url}/dump.xml.bz2")
    first = path.stat().st_ino
    assert get(f"{site.url}/dump.xml.bz2")[0].stat().st_ino == first
    site.files["/dump.xml.bz2"] = packed("New")
    assert get(f"{site.url}/dump.xml.bz2")[0].read_bytes() == packed("New")


def test_two_versions_of_an_address_are_never_joined(site):
    def change(handler):
        handler.serve(700)
        site.files["/file.gz"] = CONTENT[::-1]

    site.files["/file.gz"] = CONTENT
    site.faults["/file.gz"] = [cut_after(100), change]
    assert get(f"{site.url}/file.gz")[0].read_bytes() == CONTENT[::-1]


def test_a_password_in_an_address_is_not_shown(site, command):
    message = command.error("load", site.url.replace("//", "//me:secret@") + "/none.xml?token=secret")
    assert f"{site.url}/none.xml answered with status 404" in message
    assert "secret" not in message


def test_dbpedia_gives_the_latest_release_of_each_artifact(site, load):
    def add(artifact, version, lang, variant, statement):
        name = f"{artifact.partition('/')[2]}_lang={lang}{variant}.ttl.bz2"
        site.add_databus_file(artifact, version, lang, name, bz2.compress(triples(statement)))

    add("generic/labels", "2021.12.01", "en", "", 'dbr:Old rdfs:label "Old"@en')
    add("generic/labels", "2022.12.01", "en", "", 'dbr:Mill rdfs:label "Mill"@en')
    add("generic/labels", "2023.12.01", "de", "", 'dbr:Other rdfs:label "Other"@de')
    add("mappings/instance-types", "2021.12.01", "en", "_specific", "dbr:Mill rdf:type dbo:Building")
    add("mappings/instance-types", "2021.12.01", "en", "_transitive", "dbr:Mill rdf:type dbo:Place")
    wiki = load("dbpedia:en", mirror=site.url)
    assert wiki.cypher(
        "MATCH (a:Article)-[:HAS_TYPE]->(c) RETURN a.title AS a, c.title AS c"
    ).to_arrow().to_pylist() == [{"a": "Mill", "c": "Building"}]
    assert wiki.info().articles == 1
    assert b"Old" in bz2.decompress(get("dbpedia:en", date="2022-06-01")[0].read_bytes())


def test_dbpedia_takes_the_later_group_where_it_has_the_language_and_says_which_release(site, capsys):
    for lang in ("en", "de", "nl"):
        site.add_databus_file("generic/labels", "2022.12.01", lang, f"old-{lang}.ttl", lang.encode())
    for graph in ("dbpedia-org", "de-dbpedia-org"):
        for artifact, partition in [("labels", "rdfs-label"), ("types", "rdf-type")]:
            name = f"{graph}-{partition}.ttl.gz"
            site.add_databus_file(
                f"{databus.GROUP}/{artifact}", "2025-12-01", graph, name, name.encode(), "graph"
            )
    kg.show_progress()
    assert names("dbpedia:en") == ["dbpedia-org-rdfs-label.ttl.gz", "dbpedia-org-rdf-type.ttl.gz"]
    assert "dbpedia:en of 2025-12-01 is" in capsys.readouterr().err
    assert names("dbpedia:de") == ["de-dbpedia-org-rdfs-label.ttl.gz", "de-dbpedia-org-rdf-type.ttl.gz"]
    assert names("dbpedia:en", date="2025-11-30") == ["old-en.ttl"]
    assert names("dbpedia:nl") == ["old-nl.ttl"]
    assert "dbpedia:nl of 2022.12.01 is" in capsys.readouterr().err


def test_a_dead_link_on_the_databus_gives_way_to_an_earlier_release_or_is_named(site):
    for artifact, version in [("labels", "2021"), ("labels", "2022"), ("redirects", "2022")]:
        name = f"{artifact}-{version}.ttl"
        site.add_databus_file(f"generic/{artifact}", f"{version}.12.01", "en", name, name.encode())
    site.files = {path: content for path, content in site.files.items() if "2022" not in path}
    with pytest.warns(UserWarning, match="DBpedia has none|dead links") as warned:
        assert names("dbpedia:en") == ["labels-2021.ttl"]
    said = " ".join(str(each.message) for each in warned)
    assert "generic/labels is taken from the release of 2021.12.01" in said
    assert "generic/redirects is left out" in said


@pytest.mark.parametrize("named", ["/wikimedia", "/wikimedia/dumps/"])
def test_a_mirror_may_keep_the_runs_under_dumps_beside_the_exports(site, named):
    site.add_run("simplewiki", "20261201", {"langlinkstable": {"langlinks.sql.gz": b"links"}})
    site.add_export("simplewiki", "2027-01-01", {"p1p9": CONTENT})
    site.files = {
        f"/wikimedia{'' if path.startswith('/other') else '/dumps'}{path}": content
        for path, content in site.files.items()
    }
    assert [path.read_bytes() for path in get(mirror=site.url + named)] == [CONTENT, b"links"]


def test_a_mirror_may_have_other_wikis_paths_in_its_checksums_and_unlisted_tables(site):
    site.add_export("testwiki", "2027-01-01", {"p1p9": packed("Mill")})
    [sums] = [path for path in site.files if path.endswith("SHA256SUMS")]
    site.files[sums] = site.files[sums].replace(b"  ", b"  xml/bzip2/")
    site.add_run("testwiki", "20261201", {})
    links = table_dump("langlinks", [(1, "fr", "Moulin")], database="testwiki")
    site.files["/testwiki/20261201/testwiki-20261201-langlinks.sql.gz"] = gzip.compress(links)
    with kg.load("testwiki", mirror=site.url, stores=False) as wiki:
        assert wiki.page("Mill").languages == {"fr": "Moulin"}
