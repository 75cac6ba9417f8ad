import assert from "node:assert/strict";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { parse, parseAllDocuments } from "yaml";
import { ROOT } from "../../deploy/build/project.ts";
import { readSettings } from "../../src/hosts/settings.ts";
import { ALL_SCOPES } from "../../src/features/shared/scopes.ts";
import { findProgram, runProgram } from "../support/programs.ts";
import { composeServices } from "../support/shipped.ts";

const read = (path: string) => readFileSync(join(ROOT, path), "utf8");

function filesIn(folder: string): string[] {
  return readdirSync(join(ROOT, folder), { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile()).map((entry) => join(entry.parentPath, entry.name).slice(ROOT.length));
}

Deno.test("actionlint accepts the workflows", async () => {
  assert.equal(await runProgram(findProgram("actionlint"), { args: filesIn(".github/workflows"), cwd: ROOT }), "");
});

Deno.test("Compose has exact image versions, ports on loopback, and every file that it mounts", async () => {
  for (const [name, { image, build, ports = [], volumes = [] }] of Object.entries(await composeServices())) {
    if (build) assert.ok(existsSync(join(build.context, build.dockerfile)), name);
    else assert.match(image, /:v?\d+\.\d+/, name);
    for (const port of ports) assert.equal(port.host_ip, "127.0.0.1", name);
    for (const { type, source } of volumes) assert.ok(type !== "bind" || existsSync(source), source);
  }
});

Deno.test("the environment replaces every password of the Compose stack", async () => {
  const variables = [...read("deploy/compose.yaml").matchAll(/\$\{(\w+_(?:PASSWORD|SECRET|KEY)):-/g)];
  const services = await composeServices(Object.fromEntries(variables.map(([, name]) => [name, "replaced"])));
  const secrets = Object.values(services).flatMap((service) => Object.entries(service.environment ?? {}))
    .filter(([name]) => /PASSWORD|SECRET|KEY|DATABASE_URL/.test(name));
  assert.ok(secrets.length > 0);
  for (const [name, value] of secrets) assert.match(value, /replaced/, name);
  for (const [, name] of read("deploy/keycloak/talent-realm.json").matchAll(/\$\{(\w+)/g)) {
    assert.ok(name in services.keycloak.environment, name);
  }
});

Deno.test("the server accepts Compose's settings, and agrees with Keycloak on issuer and audience", async () => {
  const { talent, keycloak } = await composeServices({ DEV_MCP_PORT: "5050" });
  const { authIssuer, publicUrl } = readSettings(talent.environment);
  const realm = JSON.parse(read("deploy/keycloak/talent-realm.json"));
  assert.equal(authIssuer, `${keycloak.environment.KC_HOSTNAME}/realms/${realm.realm}`);
  assert.equal(publicUrl, keycloak.environment.TALENT_PUBLIC_URL);
  assert.ok(keycloak.ports.some((port) => port.published === new URL(publicUrl).port));
  const offered = realm.clientScopes.map(({ name }) => name).filter((name) => name.startsWith("talent."));
  assert.deepEqual(ALL_SCOPES.filter((scope) => !offered.includes(scope)), []);
  assert.deepEqual(realm.scopeMappings, offered.map((scope) => ({ clientScope: scope, roles: [scope] })));
});

Deno.test("the collector and Grafana speak only to services of the stack", async () => {
  const services = await composeServices();
  const { exporters, service } = parse(read("deploy/observability/collector.yaml"));
  const { datasources } = parse(read("deploy/observability/grafana/datasources.yaml"));
  assert.deepEqual(Object.values(service.pipelines).flatMap((line) => line.exporters), Object.keys(exporters));
  for (const { endpoint, url } of [...Object.values(exporters), ...datasources]) {
    assert.ok(new URL(endpoint ?? url).hostname in services, endpoint ?? url);
  }
  for (const { title, datasource } of JSON.parse(read("deploy/observability/grafana/tools.json")).panels) {
    assert.ok(datasources.some(({ uid, type }) => uid === datasource.uid && type === datasource.type), title);
  }
});

Deno.test("every setting named in deploy/ is one that the server reads", () => {
  const source = filesIn("src/hosts").map(read).join("\n");
  const named = filesIn("deploy").flatMap((path) =>
    read(path).match(/\b(?:TALENT|NOTIFY|OTEL|RESUME|RESULTS)_[A-Z_]+/g) ?? []
  );
  assert.ok(named.length > 0);
  for (const name of new Set(named)) assert.match(source, new RegExp(`["\\.]${name}\\b`), name);
});

Deno.test("the Kubernetes manifests fit each other and the image", () => {
  const { resources, images, configMapGenerator } = parse(read("deploy/kubernetes/kustomization.yaml"));
  const { Deployment, Job, Service, PodDisruptionBudget } = Object.fromEntries(
    resources.flatMap((file) => parseAllDocuments(read(`deploy/kubernetes/${file}`)))
      .map((document) => document.toJS()).map(({ kind, spec }) => [kind, spec]),
  );
  for (
    const selector of [Deployment.selector.matchLabels, Service.selector, PodDisruptionBudget.selector.matchLabels]
  ) {
    assert.deepEqual(selector, Deployment.template.metadata.labels);
  }
  const [server, migration] = [Deployment, Job].map(({ template }) => template.spec.containers[0]);
  assert.deepEqual([server.image, migration.image], [images[0].name, images[0].name]);
  assert.deepEqual(migration.env, server.env);
  const [{ image, volumeMounts: [cache] }] = Deployment.template.spec.initContainers;
  assert.equal(image, server.image);
  assert.deepEqual(server.volumeMounts.find(({ name }) => name === cache.name), cache);
  assert.ok(read("deploy/Dockerfile").includes(` DENO_DIR=${cache.mountPath} `));
  assert.equal(server.envFrom[0].configMapRef.name, configMapGenerator[0].name);
  assert.ok(read("deploy/Dockerfile").includes(`EXPOSE ${server.ports[0].containerPort}\n`));
  assert.equal(Service.ports[0].targetPort, server.ports[0].name);
});

Deno.test("CI, releases and the image use one version of Deno", () => {
  const versions = [".ci/install", ".github/workflows/release.yaml", "deploy/Dockerfile"].flatMap((path) =>
    [...read(path).matchAll(/(?:\bDENO_VERSION[=: ]+|denoland\/deno:(?:distroless-)?)([\d.]+)/g)].map(([, v]) => v)
  );
  assert.deepEqual(versions, Array(4).fill(versions[0]));
});
