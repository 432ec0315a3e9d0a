FROM node:22-bookworm-slim AS node

FROM rust:1.95-slim-bookworm AS build
# The server's build script builds the client.
COPY --from=node /usr/local/bin/node /usr/local/bin/
COPY --from=node /usr/local/lib/node_modules/npm /usr/local/lib/node_modules/npm
RUN ln -s ../lib/node_modules/npm/bin/npm-cli.js /usr/local/bin/npm
WORKDIR /source
COPY . .
RUN --mount=type=cache,target=/usr/local/cargo/registry \
    --mount=type=cache,target=/source/target \
    cargo build --release --locked --package hex-server \
    && install -s target/release/hex-server /usr/local/bin/

FROM debian:bookworm-slim
# Certificates for TLS to a database or mail server, and curl for the health check.
RUN apt-get update \
    && apt-get install -y --no-install-recommends ca-certificates curl \
    && rm -rf /var/lib/apt/lists/* \
    && useradd --uid 10001 --create-home hex
COPY --from=build /usr/local/bin/hex-server /usr/local/bin/
USER 10001
# The image has no Postgres, so it needs HEX_DATABASE_URL too.
ENV HEX_LISTEN=0.0.0.0:8080
EXPOSE 8080
HEALTHCHECK --interval=10s --timeout=3s --start-period=30s \
    CMD ["curl", "--fail", "--silent", "--noproxy", "*", "http://127.0.0.1:8080/readyz"]
ENTRYPOINT ["hex-server"]
CMD ["serve"]
