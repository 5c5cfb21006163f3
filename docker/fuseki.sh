#!/bin/sh
# Serves the dataset /wiki from the working folder, to those who have the login. Arguments go to Fuseki.
set -eu
umask 077
printf '%s: %s\n' "${SPARQL_USERNAME:?}" "${SPARQL_PASSWORD:?}" > passwords
mkdir -p wiki
exec java org.apache.jena.fuseki.main.cmds.FusekiMainCmd "$@" \
    --passwd=passwords --auth=basic --tdb2 --loc=wiki --update /wiki
