import { ToolError } from "../tool-error.ts";

interface Fault {
  label: string;
  /** Postgres states and system error codes. */
  codes?: RegExp;
  /** The wording, where no code tells. It is all that every version of `node:sqlite` gives. */
  words?: RegExp;
  advice: string;
}

const FAULTS: readonly Fault[] = [
  {
    label: "STORAGE_FULL",
    codes: /^53100$/,
    words: /database or disk is full/,
    advice: "The database's disk is full, so this change was not saved. Free some space and try again.",
  },
  {
    label: "DATABASE_READ_ONLY",
    codes: /^(?:25006|42501)$/,
    words: /readonly database/,
    advice: "The database cannot be written to, so this change was not saved. Check its permissions and try again.",
  },
  {
    label: "DATABASE_BUSY",
    codes: /^(?:53300|55P03|57014|40001|40P01)$/,
    words: /database is (?:locked|busy)/,
    advice: "The database is busy with other work, so this change was not saved. Try again in a moment.",
  },
  {
    label: "DATABASE_DAMAGED",
    codes: /^XX00[12]$/,
    words: /database disk image is malformed|file is not a database/,
    advice: "The database is damaged, or is not a database. Restore it from a backup.",
  },
  {
    label: "DATABASE_UNAVAILABLE",
    words: /unable to open database|disk I\/O error/,
    advice: "The database file cannot be opened or written. Check its folder's permissions and free space.",
  },
  {
    label: "DATABASE_UNAVAILABLE",
    words: /^no pg_hba.conf entry .* (?:no encryption|SSL off)$|^SSL required$/,
    advice: "The database server takes no unencrypted login from here. Add sslmode=verify-full to its URL.",
  },
  {
    label: "DATABASE_UNAVAILABLE",
    codes: /^(?:28...|3D000)$/,
    advice: "The database server refused the login. Check the user, password and database name in its URL.",
  },
  {
    label: "DATABASE_UNAVAILABLE",
    words: /^(?:unrecognized configuration parameter|unsupported startup parameter)/,
    advice: "The database server does not know one of the options after the ? in its URL. Remove that option.",
  },
  {
    label: "DATABASE_UNAVAILABLE",
    codes: /^SSL_NOT_SUPPORTED$/,
    advice: "The database server offers no encryption, so nothing was sent to it. Turn on TLS there, or, on a " +
      "network that you trust, add sslmode=disable to its URL.",
  },
  {
    label: "DATABASE_UNAVAILABLE",
    codes: /^ERR_TLS_CERT_ALTNAME_INVALID$/,
    advice: "The database server's certificate is for another name. In its URL, use the name on the certificate.",
  },
  {
    label: "DATABASE_UNAVAILABLE",
    codes: /CERT|^UNABLE_TO_VERIFY|^INVALID_CA$/,
    advice: "The database server's certificate has expired, or is from an authority that is not trusted here. Renew " +
      "it, or add sslrootcert=FILE to its URL, naming that authority's certificate.",
  },
  {
    label: "DATABASE_UNAVAILABLE",
    codes: /^(?:QUERY_TIMEOUT|QUEUE_TIMEOUT|CONNECT_TIMEOUT|CANCEL_UNANSWERED)$/,
    advice: "The database did not answer in time. Try again shortly; if this lasts, check that it is running.",
  },
  {
    label: "DATABASE_UNAVAILABLE",
    codes: /^(?:ENOTFOUND|EAI_AGAIN)$/,
    advice: "The database server's name was not found. Check the host in its URL.",
  },
  {
    label: "DATABASE_UNAVAILABLE",
    // On Deno 2.5 this is also all that the driver says of a certificate that is refused.
    codes: /^CONNECTION_CLOSED$/,
    advice: "The database cannot be reached. Try again shortly; if this lasts, check that it is running, and that " +
      "its certificate is for the name in its URL and from a trusted authority (sslrootcert=FILE names one).",
  },
  {
    label: "DATABASE_UNAVAILABLE",
    codes: /^(?:08...|57P0.|25P03|CONNECT(?:ION)?_\w+|E(?:CONN\w+|PIPE|TIMEDOUT|HOSTUNREACH|NETUNREACH))$/,
    advice: "The database cannot be reached. Try again shortly; if this lasts, check that it is running.",
  },
];

/** Turns a failure of the database itself into advice, which names no path, host or value. */
export function describeDatabaseFault(error: unknown): ToolError | undefined {
  if (!(error instanceof Error) || error instanceof ToolError) return undefined;
  const code = "code" in error ? String(error.code) : "";
  const fault = FAULTS.find(({ codes, words }) => codes?.test(code) || words?.test(error.message));
  return fault && new ToolError(fault.label, fault.advice);
}
