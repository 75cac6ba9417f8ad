import type { Caller } from "../toolkit/call.ts";
import { join } from "node:path";
import type { AppSettings, ChannelSettings, MailboxSettings, Sender } from "../features/shared/app.ts";
import { ALL_SCOPES, SCOPES, type Toolset, TOOLSETS } from "../features/shared/scopes.ts";
import { Environment, SettingsError } from "./environment.ts";
import { windowsDataFolder } from "./windows-data-folder.ts";

export interface Settings extends AppSettings {
  dataDirectory: string;
  databaseUrl?: string;
  migrateAndSeed: boolean;
  /** The account that runs this process, for the audit trail. */
  user: string;
  /** The first signs; all verify. Empty when the key generated in the data folder is to be used. */
  signingKeys: Uint8Array<ArrayBuffer>[];
  authIssuer?: string;
  /** Token audiences to accept in place of the public URL. */
  authAudiences?: string[];
  publicUrl?: string;
  /** What `TALENT_SCOPES` grants, where it is set. */
  scopes?: string[];
  strictConfirmation: boolean;
  defaultPageSize: number;
  maxPageSize: number;
  rateLimit: number;
  toolsets: readonly Toolset[];
  readOnly: boolean;
  retentionDays?: number;
  model?: string;
}

/** What a stdio client may do unless `TALENT_SCOPES` says otherwise. */
export const DEFAULT_SCOPES: readonly string[] = ALL_SCOPES.filter((scope) => scope !== SCOPES.erase);

const SHORTEST_KEY = 32;

function appDataDirectory(env: Environment): string {
  if (Deno.build.os === "windows") return windowsDataFolder(env);
  const base = Deno.build.os === "darwin"
    ? join(env.home, "Library", "Application Support")
    : env.path("XDG_DATA_HOME") ?? join(env.home, ".local", "share");
  return join(base, "talent-mcp");
}

function databaseUrl(env: Environment): string | undefined {
  const postgres = ["postgres", "postgresql"], own = env.url("TALENT_DATABASE_URL", postgres);
  if (!(env.text("DENO_DEPLOY") ?? env.text("DENO_DEPLOYMENT_ID"))) return own;
  const url = own ?? env.url("DATABASE_URL", postgres);
  if (url) return url;
  throw new SettingsError(
    "Deno Deploy does not keep its disk, so SQLite would lose everything. " +
      "Assign a Postgres database to the app, which sets DATABASE_URL, or set TALENT_DATABASE_URL.",
  );
}

function signingKey(base64: string): Uint8Array<ArrayBuffer> {
  const isBase64 = /^[\w+/-]+={0,2}$/.test(base64);
  const key = new Uint8Array(Buffer.from(base64, "base64"));
  if (isBase64 && key.length >= SHORTEST_KEY) return key;
  throw new SettingsError(
    `Each key in TALENT_HANDLE_SIGNING_KEY must be base64 of ${SHORTEST_KEY} bytes or more. ` +
      "Make one with: openssl rand -base64 32",
  );
}

/** @throws {SettingsError} naming the first value that is not among `known`. */
export function oneOfEach<Known extends string>(
  values: readonly string[],
  { name, known }: { name: string; known: readonly Known[] },
): Known[] {
  const unknown = values.find((value) => !known.includes(value as Known));
  if (unknown === undefined) return values as Known[];
  throw new SettingsError(`${name} does not know "${unknown}". It takes: ${known.join(", ")}.`);
}

function mailSender(env: Environment): Sender | undefined {
  const text = env.text("TALENT_MAIL_FROM");
  if (text === undefined) return undefined;
  const [, name = "", address = text] = /^"?(.*?)"?\s*<(.*)>$/.exec(text) ?? [];
  if (/^[^\s@<>,;"]+@[^\s@<>,;"]+$/.test(address)) return { name, address };
  throw new SettingsError("TALENT_MAIL_FROM must be one address, such as: Ward Hiring <hiring@example.org>");
}

function channelSettings(env: Environment): ChannelSettings {
  const webhookUrl = env.url("NOTIFY_WEBHOOK_URL", ["https", "http"]);
  const smtpUrl = env.url("NOTIFY_SMTP_URL", ["smtp", "smtps"]);
  const needed = (name: string, by: string): string => {
    const value = env.text(name);
    if (value === undefined) throw new SettingsError(`${by} is set, so ${name} must be set too.`);
    return value;
  };
  if (smtpUrl && !URL.canParse(smtpUrl)) {
    throw new SettingsError("NOTIFY_SMTP_URL is not a URL. In a password, write / as %2F, ? as %3F and # as %23.");
  }
  if (env.text("NOTIFY_EMAIL_TO")) needed("NOTIFY_SMTP_URL", "NOTIFY_EMAIL_TO");
  const sender = mailSender(env), isForLettersOnly = sender && !env.text("NOTIFY_EMAIL_TO");
  if (smtpUrl && !sender && !env.text("NOTIFY_EMAIL_TO")) {
    throw new SettingsError(
      "NOTIFY_SMTP_URL needs TALENT_MAIL_FROM for letters, or NOTIFY_EMAIL_FROM and NOTIFY_EMAIL_TO for notifications.",
    );
  }
  return {
    sender,
    letters: smtpUrl && sender ? { url: smtpUrl, from: sender } : undefined,
    webhook: webhookUrl ? { url: webhookUrl, secret: env.text("NOTIFY_WEBHOOK_SECRET") } : undefined,
    email: smtpUrl && !isForLettersOnly
      ? {
        url: smtpUrl,
        from: needed("NOTIFY_EMAIL_FROM", "NOTIFY_SMTP_URL"),
        to: needed("NOTIFY_EMAIL_TO", "NOTIFY_SMTP_URL").toLowerCase().split(/[\s,;]+/).filter(Boolean),
      }
      : undefined,
  };
}

function mailboxSettings(env: Environment): MailboxSettings | undefined {
  const text = env.url("TALENT_MAILBOX_URL", ["imaps", "imap"]);
  if (!text) return undefined;
  try {
    const { protocol, hostname, port, username, password, pathname, search, hash } = new URL(text);
    // A raw / ? or # ends the login early, and the rest of the password would be taken for the host or the folder.
    if (!username || !password || search || hash || pathname.includes("@")) throw new TypeError();
    const isTls = protocol === "imaps:";
    return {
      host: hostname.replace(/^\[|\]$/g, ""),
      port: Number(port) || (isTls ? 993 : 143),
      isTls,
      user: decodeURIComponent(username),
      password: decodeURIComponent(password),
      folder: decodeURIComponent(pathname.replace(/^\/|\/$/g, "")) || "INBOX",
    };
  } catch {
    throw new SettingsError(
      "TALENT_MAILBOX_URL must be imaps://user:password@host/Folder. " +
        "In a password, write / as %2F, ? as %3F, # as %23 and % as %25.",
    );
  }
}

/** @throws {SettingsError} for the first variable that cannot be understood. */
export function readSettings(
  variables: Readonly<Record<string, string | undefined>>,
  overrides: Partial<Settings> = {},
): Settings {
  const env = new Environment(variables);
  const maxPageSize = env.number("TALENT_MAX_PAGE_SIZE", { min: 1, max: 1000 }) ?? 100;
  // Set and empty grants nothing: a mistake must not widen what an agent may do.
  const scopes = env.list("TALENT_SCOPES") ?? (variables.TALENT_SCOPES === undefined ? undefined : []);
  const [confirmation] = oneOfEach([env.text("TALENT_CONFIRMATION")?.toLowerCase() ?? "default"], {
    name: "TALENT_CONFIRMATION",
    known: ["default", "strict"],
  });
  return {
    dataDirectory: env.path("TALENT_DATA_DIR") ?? appDataDirectory(env),
    databaseUrl: databaseUrl(env),
    migrateAndSeed: env.flag("TALENT_MIGRATE_AND_SEED") ?? false,
    user: env.text("USER") ?? env.text("USERNAME") ?? env.text("LOGNAME") ?? "user",
    signingKeys: (env.list("TALENT_HANDLE_SIGNING_KEY") ?? []).map(signingKey),
    authIssuer: env.url("TALENT_AUTH_ISSUER", ["https", "http"]),
    authAudiences: env.list("TALENT_AUTH_AUDIENCE"),
    publicUrl: env.url("TALENT_PUBLIC_URL", ["https", "http"]),
    scopes: scopes && oneOfEach(scopes, { name: "TALENT_SCOPES", known: ALL_SCOPES }),
    strictConfirmation: confirmation === "strict",
    defaultPageSize: Math.min(env.number("TALENT_DEFAULT_PAGE_SIZE", { min: 1, max: 1000 }) ?? 20, maxPageSize),
    maxPageSize,
    rateLimit: env.number("TALENT_RATE_LIMIT", { min: 0, max: 100_000_000 }) ?? 600,
    toolsets: TOOLSETS,
    readOnly: false,
    retentionDays: env.number("TALENT_RETENTION_DAYS", { min: 0, max: 36_500 }),
    resumeDirectory: env.path("RESUME_DIRECTORY"),
    resultsDirectory: env.path("RESULTS_DIRECTORY"),
    allowedExtensions: env.list("ALLOWED_EXTENSIONS")?.map((extension) =>
      extension.toLowerCase().replace(/^\*?\.?/, ".")
    ),
    batchConcurrency: env.number("MAX_BATCH_CONCURRENCY", { min: 1, max: 64 }) ?? 5,
    notifyThreshold: env.number("NOTIFY_SCORE_THRESHOLD", { min: 0, max: 1000 }) ?? 70,
    channels: channelSettings(env),
    mailbox: mailboxSettings(env),
    model: env.text("MATCHING_AGENT_MODEL"),
    ...overrides,
  };
}

/** Whoever started this process. `TALENT_SCOPES`, where it is set, takes the place of `scopes`. */
export function localCaller(settings: Settings, scopes: readonly string[] = DEFAULT_SCOPES): Caller {
  return { id: `local:${settings.user}`, scopes: new Set(settings.scopes ?? scopes), remote: false };
}
