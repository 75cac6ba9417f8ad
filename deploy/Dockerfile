# From the project's root: docker build --file deploy/Dockerfile --tag talent-mcp .

# The build is JavaScript and WebAssembly, the same for every processor, so this stage needs no emulation.
FROM --platform=$BUILDPLATFORM denoland/deno:2.9.6 AS build
WORKDIR /source
COPY deno.json deno.lock ./
RUN deno install --frozen
COPY LICENSE ./
COPY deploy/build deploy/build
COPY migrations migrations
COPY src src
RUN deno task build && mv dist/app /app && mkdir /data
# Deno looks through every file of a build when it first runs it, which takes 125 MB that a server should not hold.
# What it finds is the same for every processor; the compiled code is not.
RUN DENO_DIR=/cache deno run --no-config --allow-all /app/main.js --version && rm /cache/v8_code_cache*

FROM denoland/deno:distroless-2.9.6
COPY --from=build /app /app
COPY --from=build --chown=65532:65532 /cache /cache
COPY --from=build --chown=65532:65532 /data /data
USER 65532:65532
WORKDIR /data
ENV TALENT_DATA_DIR=/data DENO_DIR=/cache DENO_NO_UPDATE_CHECK=1
# Deno uses no cache that it cannot write to, and a volume stays writable in a read-only container.
VOLUME /cache
EXPOSE 5000
HEALTHCHECK --interval=10s --timeout=5s --start-period=20s \
  CMD ["/bin/deno", "eval", "Deno.exit((await fetch('http://127.0.0.1:5000/healthz')).ok ? 0 : 1)"]
ENTRYPOINT ["/bin/deno", "run", "--quiet", "--no-config", "--no-remote", "--no-npm", \
  "--v8-flags=--no-lazy,--heap-growing-percent=30,--max-semi-space-size=8,--no-allocation-site-pretenuring,--invocation-count-for-turbofan=100000,--no-regexp-tier-up", \
  "--allow-all", "/app/main.js"]
CMD ["--http", "--host", "0.0.0.0", "--port", "5000"]
