# The site and its Postgres. The profile `https` adds Caddy, and `nodes` adds NATS and a second node
# as well. Settings come from .env: see .env.example and docs/compose.md.
name: hex

x-node: &node
  build: .
  restart: unless-stopped
  environment:
    HEX_DATABASE_URL: postgres://hex@postgres/hex
    PGPASSWORD: &password ${POSTGRES_PASSWORD:?copy .env.example to .env, and set it there}
    HEX_NATS_URL: ${NATS_PASSWORD:+nats://hex:${NATS_PASSWORD}@nats:4222}
    HEX_PUBLIC_URL: ${HEX_DOMAIN:+https://${HEX_DOMAIN}}
    HEX_TRUSTED_PROXIES: ${HEX_SUBNET:-172.30.11}.2,${IPV6_SUBNET:-fd68:6578:11}::2
    HEX_SITE_NAME:
    HEX_PUSH_SERVICES:
    HEX_SMTP_URL:
    HEX_MAIL_FROM:
    HEX_BLACK_ADVANTAGE:
    HEX_LOG_FORMAT:
    HEX_METRICS_LISTEN:
    RUST_LOG:
  depends_on:
    postgres:
      condition: service_healthy
    nats:
      condition: service_healthy
      required: false
  networks: [front, back]
  healthcheck:
    test: [CMD, curl, --fail, --silent, --noproxy, "*", "http://127.0.0.1:8080/readyz"]
    interval: 10s
    timeout: 3s
    start_period: 30s
  stop_grace_period: 20s
  read_only: true
  # The admin's download of a backup is written here first.
  tmpfs: [/tmp]
  cap_drop: [ALL]
  security_opt: ["no-new-privileges:true"]
  logging: &rotated
    driver: local

services:
  server:
    <<: *node
    ports: ["${HEX_PUBLISH:-127.0.0.1:8080}:8080"]

  postgres:
    # A new major version cannot open the volume. docs/backups.md has the way.
    image: postgres:17
    restart: unless-stopped
    # An error's details would repeat the row that caused it, secrets and all.
    command: [postgres, -c, log_error_verbosity=terse]
    environment:
      POSTGRES_USER: hex
      POSTGRES_PASSWORD: *password
    volumes: ["postgres:/var/lib/postgresql/data"]
    networks: [back]
    healthcheck:
      # By TCP, since the short-lived Postgres that sets up a new volume answers on its socket.
      test: [CMD, pg_isready, --host=127.0.0.1, --username=hex]
      interval: 2s
      timeout: 3s
      retries: 5
      start_period: 60s
    shm_size: 256mb
    stop_grace_period: 60s
    logging: *rotated

  caddy:
    profiles: [https, nodes]
    image: caddy:2
    restart: unless-stopped
    environment:
      HEX_DOMAIN: ${HEX_DOMAIN:-localhost}
      HEX_NODES: server:8080${NATS_PASSWORD:+ server-2:8080}
    ports: ["80:80", "443:443", "443:443/udp"]
    volumes: ["./packaging/Caddyfile:/etc/caddy/Caddyfile:ro", "caddy:/data"]
    networks:
      front:
        ipv4_address: ${HEX_SUBNET:-172.30.11}.2
        ipv6_address: ${IPV6_SUBNET:-fd68:6578:11}::2
    healthcheck:
      test: [CMD, wget, -q, -O, /dev/null, "http://127.0.0.1:2019/config/"]
      interval: 10s
      timeout: 3s
    logging: *rotated

  server-2:
    <<: *node
    profiles: [nodes]

  nats:
    profiles: [nodes]
    image: nats:2-alpine
    restart: unless-stopped
    command: [--config, /etc/nats/hex.conf]
    environment:
      # NATS parses the value, and without the quotes would take some passwords for numbers.
      NATS_PASSWORD: '"${NATS_PASSWORD:-}"'
    volumes: ["./packaging/nats.conf:/etc/nats/hex.conf:ro"]
    networks: [back]
    healthcheck:
      test: [CMD, wget, -q, -O, /dev/null, "http://127.0.0.1:8222/healthz"]
      interval: 2s
      timeout: 3s
    logging: *rotated

networks:
  # The nodes believe X-Forwarded-For from two addresses, which only Caddy can be given.
  front:
    # Without it Docker relays IPv6 visitors from its gateway's address, and they all count as one.
    enable_ipv6: true
    ipam:
      config:
        - subnet: ${HEX_SUBNET:-172.30.11}.0/24
          gateway: ${HEX_SUBNET:-172.30.11}.1
          ip_range: ${HEX_SUBNET:-172.30.11}.128/25
        - subnet: ${IPV6_SUBNET:-fd68:6578:11}::/64
          ip_range: ${IPV6_SUBNET:-fd68:6578:11}::1:0/112
  back:
    internal: true

volumes:
  postgres:
  caddy:
