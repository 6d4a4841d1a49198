# Built from the project's root, as compose.yaml does.
FROM node:24-bookworm-slim AS build
WORKDIR /opt/reduta
COPY . .
RUN npm run build && npm ci --omit=dev --ignore-scripts --no-audit

FROM node:24-bookworm-slim
COPY --from=build /opt/reduta/package.json /opt/reduta/
COPY --from=build /opt/reduta/node_modules /opt/reduta/node_modules
COPY --from=build /opt/reduta/dist /opt/reduta/dist
COPY --from=build /opt/reduta/api/cli/reduta.js /opt/reduta/api/cli/
RUN ln -s /opt/reduta/api/cli/reduta.js /usr/local/bin/reduta && install -d -o node -m 700 /data
USER node
WORKDIR /data
ENV NODE_ENV=production HOST=0.0.0.0 DATA_DIR=/data
EXPOSE 3000
HEALTHCHECK CMD ["node", "-e", "fetch('http://127.0.0.1:3000/readyz').then((r) => process.exit(r.ok ? 0 : 1))"]
CMD ["reduta", "serve"]
