#!/bin/sh
# Made fandom.tar.xz in an empty folder, with a `kg` that writes format version 1. Never run it with a later one.
set -eu

cat > ormland.xml <<'XML'
<mediawiki xmlns="http://www.mediawiki.org/xml/export-0.11/" xml:lang="en">
<siteinfo><dbname>ormland</dbname><base>https://ormland.fandom.com/wiki/Ormland_Wiki</base></siteinfo>
<page><title>Tam</title><ns>0</ns><id>1</id><revision><id>1</id><text>Tam is an [[elf]].</text></revision></page>
<page><title>Elf</title><ns>0</ns><id>2</id><revision><id>2</id><text>An elf, as [[Tam]] is.</text></revision></page>
</mediawiki>
XML
kg load ormland.xml --no-stores

printf 'term\nsprite\n' > folk.csv
printf 'subject_id\tobject_id\nfolk:sprite\tdbr:Elf\n' > fixes.sssom.tsv
kg ontology map folk.csv --labels fixes.sssom.tsv

tar --owner=0 --group=0 --numeric-owner --sort=name -cf - kb ormland.xml | xz -9e > fandom.tar.xz
