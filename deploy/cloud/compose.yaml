# The cloud on one machine: Caddy for TLS, two nodes, and PostgreSQL. Settings come from .env; see .env.example.
name: servery

x-node: &node
  build:
    context: ../..
    dockerfile: deploy/cloud/Containerfile
  # No node has a published port, so whatever calls one from a private address is Caddy.
  command: ['--public-url', 'https://${DOMAIN:?Set DOMAIN in .env}', '--trust-proxy', 'uniquelocal']
  environment:
    DATABASE_URL: postgres://servery@postgres/servery
    # Apart from the address, where some characters would need escaping.
    PGPASSWORD: ${POSTGRES_PASSWORD:?Set POSTGRES_PASSWORD in .env}
    METRICS_TOKEN: ${METRICS_TOKEN:-}
    SMTP_URL: ${SMTP_URL:-}
    MAIL_FROM: ${MAIL_FROM:-}
    STRIPE_SECRET_KEY: ${STRIPE_SECRET_KEY:-}
    STRIPE_WEBHOOK_SECRET: ${STRIPE_WEBHOOK_SECRET:-}
    STRIPE_PRICE_LOOKUP_KEY: ${STRIPE_PRICE_LOOKUP_KEY:-}
  depends_on:
    postgres:
      condition: service_healthy
  networks: [front, database]
  init: true
  read_only: true
  tmpfs: [/tmp]
  cap_drop: [ALL]
  security_opt: ['no-new-privileges:true']
  restart: unless-stopped
  # This driver rotates its files, which the default does not.
  logging: &logging
    driver: local

services:
  node-a: *node
  node-b: *node

  postgres:
    image: docker.io/library/postgres:17-bookworm
    environment:
      POSTGRES_USER: servery
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?Set POSTGRES_PASSWORD in .env}
      POSTGRES_INITDB_ARGS: --encoding=UTF8 --no-locale --data-checksums
    healthcheck:
      # Over TCP, since the first start runs a server on the socket alone while it sets up.
      test: [CMD, pg_isready, --host, 127.0.0.1, --username, servery]
      interval: 5s
      start_period: 60s
    volumes: ['postgres:/var/lib/postgresql/data']
    networks: [database]
    user: postgres
    shm_size: 256mb
    cap_drop: [ALL]
    security_opt: ['no-new-privileges:true']
    restart: unless-stopped
    logging: *logging

  caddy:
    image: docker.io/library/caddy:2
    environment:
      DOMAIN: ${DOMAIN:?Set DOMAIN in .env}
    ports: ['80:80', '443:443']
    volumes: ['./Caddyfile:/etc/caddy/Caddyfile:ro', 'certificates:/data']
    networks: [front]
    cap_drop: [ALL]
    cap_add: [NET_BIND_SERVICE]
    security_opt: ['no-new-privileges:true']
    restart: unless-stopped
    logging: *logging

networks:
  front:
  database:
    internal: true

volumes:
  postgres:
  certificates:
