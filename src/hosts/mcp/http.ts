import { ALL_SCOPES, SCOPES } from "../../features/shared/scopes.ts";
import { faultFields, log, setLogLevel } from "../../toolkit/log.ts";
import { isLoopback, isSafeToTrust } from "../../toolkit/loopback.ts";
import { explain } from "../../toolkit/results.ts";
import { Environment, SettingsError } from "../environment.ts";
import { DEV_USER } from "../real-use.ts";
import type { Settings } from "../settings.ts";
import { onStopSignal, within } from "../stop-signals.ts";
import { startTelemetry } from "../telemetry.ts";
import { createTalentServer } from "../wiring.ts";
import { createHttpApp, type HttpApp } from "./http-app.ts";
import { type Authenticator, bearerTokens, noAuthentication } from "./authenticator.ts";
import { DEV_REFUSED, openForDev } from "./dev-mode.ts";

export interface Address {
  host?: string;
  port?: number;
  dev?: boolean;
}

export interface HttpHost extends HttpApp {
  /** After `stop`, and once the socket is closed: closes the database and sends the last telemetry. */
  close(): Promise<void>;
}

/** Daily work. Rejecting, erasing, sending and the audit trail are asked for when they are first needed. */
const FIRST_SCOPES = [SCOPES.readJobs, SCOPES.writeJobs, SCOPES.readCandidates, SCOPES.writeCandidates];
const LOADING_MS = 20_000;
const LAST_RESPONSES_MS = 500;

/**
 * Serves until SIGTERM or SIGINT, and then stops cleanly. Exit the process after it.
 * @throws {SettingsError} rather than start unguarded, or when the address cannot be had.
 */
export async function serveOverHttp(settings: Settings, address: Address = {}): Promise<void> {
  const { host = "127.0.0.1", port = 5000, dev = false } = address;
  if (dev && !isLoopback(host.toLowerCase())) {
    throw new SettingsError(`--dev lets anyone in, so it binds to loopback only, not to ${host}. Leave --host out.`);
  }
  // Deno prints a notice of its own once the SDK has looked at a request's signal, and the log is to be all JSON.
  globalThis.console.warn = (notice) => log("info", "runtime notice", { cause: faultFields(new Error(notice)).cause });
  const app = await openHttpHost(settings, { dev });
  const asked = Promise.withResolvers<void>();
  const stopListening = onStopSignal(asked.resolve);
  try {
    const socket = listen(app, { hostname: host.replace(/^\[|\]$/g, ""), port });
    await asked.promise;
    log("info", "stopping");
    await app.stop();
    await within(LAST_RESPONSES_MS, socket.shutdown());
  } finally {
    await app.close();
    stopListening();
  }
}

/**
 * The whole HTTP host but for its socket.
 * @throws {SettingsError} naming every setting that is missing, or why `--dev` may not use these.
 */
export async function openHttpHost(settings: Settings, { dev = false }: { dev?: boolean } = {}): Promise<HttpHost> {
  const variables = Deno.env.toObject();
  const env = new Environment(variables);
  setLogLevel(env.text("TALENT_LOG_LEVEL"));
  const authenticator = authenticatorFor(settings, { dev });
  const telemetry = await startTelemetry(variables);
  const open = dev ? () => openForDev(settings, { hasLogin: hasLogin(settings) }) : undefined;
  const server = createTalentServer(settings, { open });
  const app = createHttpApp(server, {
    authenticator,
    allowedHosts: env.list("TALENT_ALLOWED_HOSTS"),
    allowedOrigins: env.list("TALENT_ALLOWED_ORIGINS"),
    webClientId: env.text("TALENT_WEB_CLIENT_ID"),
  });
  const close = async () => {
    await server.close();
    await telemetry.stop();
  };
  let refusal: string | undefined;
  // Migrates now rather than on the first call. A database that is down is no reason to exit: /readyz tells of it.
  const loading = server.ready().catch((error) => {
    const { label, message } = explain(error);
    if (label === DEV_REFUSED) refusal = message;
    log("warn", "not ready", { error: label, description: message });
  });
  await within(LOADING_MS, loading);
  if (refusal === undefined) return { ...app, close };
  await close();
  throw new SettingsError(refusal);
}

const hasLogin = ({ authIssuer, publicUrl }: Pick<Settings, "authIssuer" | "publicUrl">) =>
  Boolean(authIssuer && publicUrl);

function authenticatorFor(
  { authIssuer, authAudiences, publicUrl, signingKeys, scopes }: Settings,
  { dev }: { dev: boolean },
): Authenticator {
  if (dev && !hasLogin({ authIssuer, publicUrl })) {
    log(
      "warn",
      "DEVELOPMENT MODE, NO AUTHENTICATION: anyone on this machine can use every tool. Keep real people out.",
    );
    return noAuthentication({ id: DEV_USER, scopes: new Set(scopes ?? ALL_SCOPES), remote: true });
  }
  const missing = [
    !authIssuer && "TALENT_AUTH_ISSUER (the URL of your OIDC issuer)",
    !publicUrl && "TALENT_PUBLIC_URL (this server's /mcp URL, as clients reach it)",
    !dev && signingKeys.length === 0 && "TALENT_HANDLE_SIGNING_KEY (make one with: openssl rand -base64 32)",
  ].filter(Boolean);
  if (!authIssuer || !publicUrl || missing.length > 0) {
    throw new SettingsError(`--http needs ${missing.join(" and ")}. To try it on this machine without, add --dev.`);
  }
  if (!URL.canParse(publicUrl)) throw new SettingsError("TALENT_PUBLIC_URL is not a URL.");
  if (!URL.canParse(authIssuer) || !isSafeToTrust(new URL(authIssuer))) {
    throw new SettingsError("TALENT_AUTH_ISSUER must be an https URL. Plain http is allowed only on loopback.");
  }
  return bearerTokens({ issuer: authIssuer, resource: publicUrl, audiences: authAudiences, firstScopes: FIRST_SCOPES });
}

function listen(app: HttpApp, { hostname, port }: { hostname: string; port: number }): Deno.HttpServer {
  const onListen = (bound: Deno.NetAddr) => {
    const name = hostname.includes(":") ? `[${hostname}]` : hostname;
    log("info", "listening", { url: `http://${name}:${bound.port}/mcp` });
  };
  try {
    return Deno.serve({ hostname, port, onListen }, app.fetch);
  } catch (error) {
    const why = error instanceof Deno.errors.AddrInUse ? "another program has that port" : (error as Error).message;
    throw new SettingsError(`Cannot listen on ${hostname}:${port}: ${why}. Choose another with --host or --port.`);
  }
}
