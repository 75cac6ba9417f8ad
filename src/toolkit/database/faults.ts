import { ToolError } from "../tool-error.ts";

interface Fault {
  label: string;
  /** Postgres states and system error codes. */
  codes?: RegExp;
  /** SQLite's wording, which is all that every version of `node:sqlite` gives. */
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
    codes: /^(?:28...|3D000)$/,
    advice: "The database server refused the login. Check the user, password and database name in its URL.",
  },
  {
    label: "DATABASE_UNAVAILABLE",
    codes:
      /^(?:08...|57P0.|25P03|CONNECT(?:ION)?_\w+|E(?:CONN\w+|PIPE|TIMEDOUT|NOTFOUND|AI_AGAIN|HOSTUNREACH|NETUNREACH))$/,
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
