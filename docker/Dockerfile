# Build from the root of the repository: docker build --file docker/Dockerfile --tag wiki-kg .
FROM python:3.12-slim-bookworm

COPY pyproject.toml README.md LICENSE /source/
COPY kg /source/kg
RUN pip install --no-cache-dir /source \
    && useradd --create-home --uid 1000 kg \
    && install --directory --owner kg /data

USER kg
WORKDIR /data
ENV KG_KB=/data/kb
# Compile the wikitext scanner now, and not in every new container.
RUN kg load /source/kg/example/frwiki-example.xml --no-stores --kb /tmp/trial && rm -r /tmp/trial

ENTRYPOINT ["kg"]
CMD ["--help"]
