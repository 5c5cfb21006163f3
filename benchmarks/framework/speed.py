"""Times a load with mappings and an export of all triples, beside the framework's mapped triples alone.

Both read the same plain XML, that of the reference corpus's real wikitext. It needs Maven and a JDK.
"""

import argparse
import bz2
import shutil
import subprocess
import tempfile
from pathlib import Path

from benchmarks.framework.ontology_pages import write_ontology_pages
from benchmarks.timing import DATA, KG, REFERENCE_CORPUS, Timing, median, print_table, run

ONTOLOGY = DATA / "dbpedia" / "ontology.owl.bz2"
MAPPINGS = DATA / "dbpedia" / "mappings" / "Mapping_en.xml.bz2"
# Java 8 came with JAXB, which the framework needs.
_JARS = ["org.dbpedia.extraction:core:4.1", "org.glassfish.jaxb:jaxb-runtime:2.3.9"]
_DEPENDENCY = "<dependency><groupId>{}</groupId><artifactId>{}</artifactId><version>{}</version></dependency>"
_DEPENDENCIES = "".join(_DEPENDENCY.format(*jar.split(":")) for jar in _JARS)
_POM = f"""<project><modelVersion>4.0.0</modelVersion><groupId>kg</groupId><artifactId>peer</artifactId>
<version>1</version><dependencies>{_DEPENDENCIES}</dependencies></project>"""


def unpacked(path, folder):
    plain = folder / path.stem
    plain.write_bytes(bz2.decompress(path.read_bytes()))
    return plain


def framework_command(folder):
    (folder / "pom.xml").write_text(_POM)
    subprocess.run(
        ["mvn", "-q", "-B", "dependency:build-classpath", "-Dmdep.outputFile=jars"], cwd=folder, check=True
    )
    jars = (folder / "jars").read_text()
    subprocess.run(["javac", "-cp", jars, "-d", folder, Path(__file__).with_name("Extract.java")], check=True)
    write_ontology_pages(ONTOLOGY, bz2.decompress(MAPPINGS.read_bytes()).decode(), folder / "ontology.xml")
    return ["java", "-cp", f"{jars}:{folder}", "Extract", folder / "ontology.xml"]


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "dumps", nargs="*", type=Path, default=sorted(REFERENCE_CORPUS.glob("*multistream?.xml*"))
    )
    parser.add_argument("--times", type=int, default=3)
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        mappings, ontology, *dumps = (
            unpacked(each, folder) for each in (MAPPINGS, ONTOLOGY, *arguments.dumps)
        )
        framework, kb, output = framework_command(folder), folder / "kb", folder / "triples.nt"

        def ours(*files):
            shutil.rmtree(kb, ignore_errors=True)
            output.unlink(missing_ok=True)
            steps = [
                run(KG, "load", *files, "--no-stores", "--kb", kb),
                run(KG, "export", output, "--kb", kb),
            ]
            return Timing(
                sum(step.seconds for step in steps),
                sum(step.cpu_seconds for step in steps),
                max(step.peak_megabytes for step in steps),
            )

        rows = []
        for name, measure in {
            "The framework 4.1: mapped triples": lambda: run(*framework, mappings, output, *dumps),
            "`kg load` with mappings, `kg export`: all triples": lambda: ours(*dumps, mappings, ontology),
            "The same without mappings": lambda: ours(*dumps),
        }.items():
            rows.append((name, median(measure, arguments.times), output.read_bytes().count(b"\n")))
    print_table(
        ["Program", "Triples", "Seconds", "Times as fast", "CPU seconds", "Peak MB"],
        [
            [
                name,
                f"{triples:,}",
                f"{each.seconds:.1f}",
                f"{rows[0][1].seconds / each.seconds:.1f}",
                f"{each.cpu_seconds:.1f}",
                f"{each.peak_megabytes:.0f}",
            ]
            for name, each, triples in rows
        ],
    )


if __name__ == "__main__":
    main()
