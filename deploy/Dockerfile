# Build this from the repository's root: docker build -f deploy/Dockerfile -t stribe:0.2.0 .
FROM python:3.14.8-slim-trixie AS build
COPY pyproject.toml constraints.txt README.md LICENSE THIRD_PARTY.md /build/
COPY engine /build/engine
COPY service /build/service
RUN python3 -m venv /opt/stribe
RUN /opt/stribe/bin/pip install --quiet --no-cache-dir --disable-pip-version-check --constraint /build/constraints.txt "/build[parquet]"
COPY deploy/image /opt/stribe/image
RUN sh /opt/stribe/image/compile.sh

FROM python:3.14.8-slim-trixie
COPY --from=build /opt/stribe /opt/stribe
ENV PATH=/opt/stribe/bin:$PATH STRIBE_HOST=* OPENBLAS_NUM_THREADS=1 MALLOC_ARENA_MAX=2
USER 10001:10001
EXPOSE 8000
ENTRYPOINT ["sh", "/opt/stribe/image/start.sh", "stribe"]
CMD ["serve"]
