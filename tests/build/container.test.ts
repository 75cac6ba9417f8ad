/** Needs no Docker engine: it follows the Dockerfile's instructions on this machine, with Compose's settings. */
import assert from "node:assert/strict";
import { chmod, chown, cp, mkdir, readdir, readFile } from "node:fs/promises";
import { join } from "node:path";
import { StreamableHTTPClientTransport } from "@modelcontextprotocol/client";
import { parseAllDocuments } from "yaml";
import { ROOT } from "../../deploy/build/project.ts";
import { runBuild } from "../../src/hosts/cli/setup-launch.ts";
import { startIssuer } from "../support/issuer.ts";
import { startPostgres } from "../support/postgres-server.ts";
import { answers, freePort, runProgram, startService } from "../support/programs.ts";
import { composeServices, scratchFolder } from "../support/shipped.ts";
import { connect } from "../support/smoke.ts";

const read = (path: string) => readFile(join(ROOT, "deploy", path), "utf8");
const DOCKERFILE = (await read("Dockerfile")).replaceAll("\\\n", "");
const instruction = (name: string) => DOCKERFILE.match(new RegExp(`^${name} (.*)`, "m"))![1];

/** Lays the image's files out under `root`, from only what the Dockerfile copies. */
async function buildImage(root: string): Promise<void> {
  await using source = await scratchFolder();
  const sent = await read("Dockerfile.dockerignore");
  for (const [, paths] of DOCKERFILE.matchAll(/^COPY (?!--from)(.*) \S+$/gm)) {
    for (const path of paths.split(" ")) {
      assert.ok(sent.includes(`\n!${path}\n`), path);
      await cp(join(ROOT, path), join(source.path, path), { recursive: true });
    }
  }
  await runProgram(Deno.execPath(), { args: ["task", "build"], cwd: source.path });
  await cp(join(source.path, "dist", "app"), join(root, "app"), { recursive: true });
  await cp(Deno.execPath(), join(root, "bin", "deno"));
  await chmod(root, 0o755);
  const fillCache = DOCKERFILE.match(/^RUN (DENO_DIR=.*)/m)![1].replaceAll(/(?<=[ =])\//g, '"$IMAGE"/');
  const env = { IMAGE: root, PATH: `${root}/bin:${Deno.env.get("PATH")}` };
  await runProgram("/bin/sh", { args: ["-c", fillCache], env });
}

/** The names under which Prometheus stores an OTLP metric and its attributes. */
function prometheusNames({ name, unit, histogram, sum }): string[] {
  const base = name + (unit === "s" ? "_seconds" : "");
  const series = histogram ? ["_bucket", "_count", "_sum"] : [sum?.isMonotonic ? "_total" : ""];
  const labels = ((histogram ?? sum)?.dataPoints ?? []).flatMap((point) => point.attributes.map(({ key }) => key));
  return [...series.map((suffix) => base + suffix), ...labels].map((name) => name.replaceAll(".", "_"));
}

Deno.test("the image's commands", async (t) => {
  await using root = await scratchFolder();
  await using postgres = await startPostgres();
  await using issuer = await startIssuer();
  await buildImage(root.path);
  const emitted = new Set<string>();
  await using collector = Deno.serve({ hostname: "127.0.0.1", port: 0, onListen() {} }, async (request) => {
    for (const { scopeMetrics } of (await request.json()).resourceMetrics ?? []) {
      for (const name of scopeMetrics.flatMap((scope) => scope.metrics).flatMap(prometheusNames)) emitted.add(name);
    }
    return Response.json({});
  });

  const port = String(freePort());
  const url = `http://127.0.0.1:${port}/mcp`;
  const here = (word: string) =>
    word.replace("5000", port).replace("0.0.0.0", "127.0.0.1").replace(/^\//, () => `${root.path}/`);
  const command = (name: string) => JSON.parse(instruction(name).replace(/^[^[]*/, "")).map(here);
  const [uid, gid] = instruction("USER").split(":").map(Number);
  const user = Deno.uid() === 0 ? { uid, gid } : undefined;
  // As in Compose and Kubernetes, only /tmp and the volume can be written to.
  await mkdir(here("/data"), { mode: 0o555 });
  await mkdir(here("/tmp"));
  const cache = here(instruction("VOLUME"));
  const cached = (await readdir(cache)).map((name) => join(cache, name));
  if (user) { for (const path of [here("/tmp"), cache, ...cached]) await chown(path, uid, gid); }
  const container = (environment: Record<string, string>) => ({
    ...user,
    cwd: here("/data"),
    clearEnv: true,
    env: {
      ...Object.fromEntries(instruction("ENV").split(" ").map((pair) => pair.split("=").map(here))),
      ...environment,
      TALENT_DATABASE_URL: postgres.url,
    },
  });
  const [deno, ...entrypoint] = command("ENTRYPOINT");
  const { talent, migrate } = await composeServices();
  const checkHealth = () => runProgram(deno, { ...container({}), args: command("HEALTHCHECK").slice(1) });

  await t.step("run as no root, with the flags of every other install and a filled cache", () => {
    assert.ok(uid > 0);
    assert.deepEqual(entrypoint.slice(0, -1), runBuild());
    assert.equal(container({}).env.DENO_DIR, cache);
    assert.match(cached.join(), /dep_analysis_cache/);
  });

  await t.step("migrate, serve, pass the probes and stop cleanly", async () => {
    await assert.rejects(checkHealth);
    await runProgram(deno, { ...container(migrate.environment), args: [...entrypoint, ...migrate.command] });
    const [deployment] = parseAllDocuments(await read("kubernetes/server.yaml"));
    const { livenessProbe, readinessProbe } = deployment.toJS().spec.template.spec.containers[0];
    await using host = await startService(deno, {
      ...container({
        ...talent.environment,
        TALENT_PUBLIC_URL: url,
        TALENT_AUTH_ISSUER: issuer.url,
        OTEL_EXPORTER_OTLP_ENDPOINT: `http://127.0.0.1:${collector.addr.port}`,
        OTEL_EXPORTER_OTLP_PROTOCOL: "http/json",
      }),
      args: [...entrypoint, ...command("CMD")],
      isReady: () => answers(new URL(readinessProbe.httpGet.path, url).href),
    });
    assert.ok(await answers(new URL(livenessProbe.httpGet.path, url).href));
    await checkHealth();
    {
      const headers = { authorization: `Bearer ${await issuer.token({ aud: url, scope: "talent.jobs.read" })}` };
      await using server = await connect(new StreamableHTTPClientTransport(new URL(url), { requestInit: { headers } }));
      assert.ok((await server.call("search_jobs")).totalMatches > 0);
      await assert.rejects(server.call("get_job", { jobId: "none" }));
    }
    assert.equal((await host.stop("SIGTERM")).code, 0, host.log());
  });

  await t.step("emit every metric and label that the dashboard asks for", async () => {
    const { panels, templating } = JSON.parse(await read("observability/grafana/tools.json"));
    const queries = panels.filter((panel) => panel.datasource.type === "prometheus")
      .flatMap((panel) => panel.targets).map((target) => `${target.expr} ${target.legendFormat}`);
    // Functions are followed by a bracket, and Grafana's variables start with a dollar sign.
    const names = [...queries, templating.list[0].query].join(" ").match(/(?<![$\w])\w+_\w+(?![(\w])/g);
    assert.deepEqual(names.filter((name) => !emitted.has(name)), []);
  });
});
