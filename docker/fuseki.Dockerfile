# Apache publishes no image of Fuseki. This holds the jar that the tests run.
FROM maven:3.9-eclipse-temurin-21 AS download
RUN mvn --batch-mode --quiet dependency:copy -DoutputDirectory=/jar -Dmdep.stripVersion \
        -Dartifact=org.apache.jena:jena-fuseki-server:5.6.0 \
    && echo "d28c1eaf703122ee628895a460c20fa4aa60a892f435d403ea8c036f241da1f8  /jar/jena-fuseki-server.jar" \
        | sha256sum --check

FROM eclipse-temurin:21-jre
COPY --from=download /jar/jena-fuseki-server.jar /opt/fuseki.jar
COPY --chmod=755 fuseki.sh /opt/fuseki.sh
RUN useradd --system fuseki && install --directory --owner fuseki /data

USER fuseki
WORKDIR /data
ENV CLASSPATH=/opt/fuseki.jar
EXPOSE 3030
ENTRYPOINT ["/opt/fuseki.sh"]
