FROM rust:1.95-slim-bookworm AS build
WORKDIR /src
COPY Cargo.toml Cargo.lock build.rs ./
COPY .sqlx .sqlx
COPY config config
COPY locales locales
COPY migrations migrations
COPY benches benches
COPY src src
RUN --mount=type=cache,target=/usr/local/cargo/registry \
    --mount=type=cache,target=/src/target \
    cargo build --release --locked && cp target/release/parbot /parbot

# The certificates, the zones, the font and SQLite are all inside the binary.
FROM debian:bookworm-slim
RUN useradd --system --uid 10001 parbot && install -d -o parbot -m 700 /data
COPY --from=build /parbot /usr/local/bin/parbot
USER 10001
WORKDIR /data
VOLUME /data
ENV PARBOT_DATABASE=/data/parbot.db
STOPSIGNAL SIGTERM
ENTRYPOINT ["parbot"]
CMD ["run"]
