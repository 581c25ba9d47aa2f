# Node 24.19 to 24.21 can abort (nodejs/node#65446).
# The full image has the compiler that better-sqlite3 needs when no prebuilt binary fits.
FROM node:24.22-bookworm AS build
WORKDIR /app
COPY package.json package-lock.json ./
RUN npm ci --ignore-scripts && npm rebuild better-sqlite3
COPY . .
RUN npm run build && npm prune --omit=dev --ignore-scripts

FROM node:24.22-bookworm-slim
ENV NODE_ENV=production DATA_DIR=/data MONITOR_HOST=0.0.0.0 MONITOR_PORT=9464
# Makes glibc hand large blocks back at once, so that drawing pictures takes less memory.
ENV MALLOC_MMAP_THRESHOLD_=131072
WORKDIR /app
COPY --from=build /app .
RUN install --directory --owner=node --group=node --mode=700 /data && chmod +x dist/src/cli.js \
  && ln -s /app/dist/src/cli.js /usr/local/bin/quartermaster
USER node
VOLUME /data
EXPOSE 9464
HEALTHCHECK --interval=30s --timeout=5s --start-period=60s \
  CMD ["node", "-e", "fetch(`http://127.0.0.1:${process.env.MONITOR_PORT}/health`).then(({ ok }) => process.exit(ok ? 0 : 1), () => process.exit(1))"]
ENTRYPOINT ["quartermaster"]
CMD ["start"]
