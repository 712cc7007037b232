# Untried: `docker compose config` accepts this file, but it has never been run. See docs/deployment.md.
name: openclaw

x-gateway: &gateway
  image: openclaw
  build: { context: .., dockerfile: deploy/Dockerfile }
  init: true
  restart: unless-stopped
  # Running turns get 25 s.
  stop_grace_period: 30s
  depends_on:
    postgres: { condition: service_healthy }
  # The providers' keys go here too.
  env_file: .env
  environment:
    OPENCLAW_CONFIG_PATH: /etc/openclaw.json
    DATABASE_URL: postgres://openclaw:${POSTGRES_PASSWORD:?}@postgres/openclaw
    OPENCLAW_GATEWAY_TOKEN: ${OPENCLAW_GATEWAY_TOKEN:?}
  volumes:
    - ./openclaw.json:/etc/openclaw.json:ro
    - agents:/state/agents
    - skills:/state/skills

services:
  postgres:
    image: postgres:15
    restart: unless-stopped
    environment:
      POSTGRES_USER: openclaw
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?}
    healthcheck:
      test: [CMD, pg_isready, --host, 127.0.0.1, --username, openclaw]
      interval: 2s
      retries: 30
    volumes:
      - database:/var/lib/postgresql/data

  gateway-a: *gateway
  gateway-b: *gateway

  nginx:
    image: nginx:stable
    restart: unless-stopped
    depends_on: [gateway-a, gateway-b]
    ports:
      - 127.0.0.1:8080:8080
    volumes:
      - ./nginx.conf:/etc/nginx/conf.d/default.conf:ro

volumes:
  agents:
  database:
  skills:
