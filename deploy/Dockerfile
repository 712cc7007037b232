# Untried: this image has never been built. Build it from the repository's root:
#   docker build -f deploy/Dockerfile -t openclaw .
FROM node:24-bookworm AS build
WORKDIR /src
COPY . .
RUN npm start -- --version

FROM node:24-bookworm-slim
RUN apt-get update \
  && apt-get install -y --no-install-recommends bubblewrap ca-certificates git \
  && rm -rf /var/lib/apt/lists/* \
  && install -d -o node -g node -m 700 /state /state/agents /state/skills
COPY --from=build /src/packages/cli/package.json /opt/openclaw/
COPY --from=build /src/packages/cli/dist /opt/openclaw/dist
RUN ln -s /opt/openclaw/dist/openclaw.js /usr/local/bin/openclaw
USER node
ENV OPENCLAW_STATE_DIR=/state
EXPOSE 18789
HEALTHCHECK --interval=5s CMD ["node", "-e", "fetch('http://127.0.0.1:18789/readyz').then((r) => process.exit(r.ok ? 0 : 1))"]
CMD ["openclaw", "gateway", "--bind", "lan"]
