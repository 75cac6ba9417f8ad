import { chmod, mkdir, readFile, rename, rm, stat, writeFile } from "node:fs/promises";
import { dirname } from "node:path";
import { applyEdits, modify, parse, type ParseError } from "jsonc-parser";
import { realPath } from "../../toolkit/file-system.ts";
import { SettingsError } from "../environment.ts";

const BYTE_ORDER_MARK = "\uFEFF";

const isObject = (value: unknown): value is Record<string, unknown> =>
  typeof value === "object" && value !== null && !Array.isArray(value);

function ifMissing<Value>(value: Value): (error: NodeJS.ErrnoException) => Value {
  return (error) => {
    if (error.code === "ENOENT") return value;
    throw error;
  };
}

/** Another program's JSON settings, comments allowed. An edit leaves all that it does not concern as it was. */
export class ClientFile {
  #text: string;

  private constructor(readonly path: string, private readonly original: string | undefined) {
    // A byte order mark is never written back: some clients cannot read past one.
    this.#text = original?.replace(BYTE_ORDER_MARK, "") ?? "";
  }

  /** @throws {SettingsError} if the file is there and is not a JSON object in UTF-8. */
  static async open(path: string): Promise<ClientFile> {
    const bytes = await readFile(path).catch(ifMissing(undefined));
    const text = bytes?.toString("utf8");
    const file = new ClientFile(path, text);
    if (bytes && !bytes.equals(Buffer.from(text ?? ""))) throw file.refusal("is not saved as UTF-8");
    const errors: ParseError[] = [];
    const content: unknown = parse(file.#text, errors, { allowTrailingComma: true, allowEmptyContent: true });
    if (errors[0]) {
      throw file.refusal(`is not valid JSON at line ${file.#text.slice(0, errors[0].offset).split("\n").length}`);
    }
    if (content !== undefined && !isObject(content)) throw file.refusal("does not hold a JSON object");
    return file;
  }

  refusal(fault: string): SettingsError {
    return new SettingsError(`${this.path} ${fault}. Nothing was changed: mend the file, then run this again.`);
  }

  /** @throws {SettingsError} if something other than an object is in the way. */
  objectAt(keys: readonly string[]): Record<string, unknown> | undefined {
    return keys.reduce<Record<string, unknown> | undefined>((parent, key) => {
      const value = parent?.[key];
      if (value === undefined || isObject(value)) return value;
      throw this.refusal(`has something other than an object under "${key}"`);
    }, parse(this.#text));
  }

  /** Sets each of `values` under `keys`, at any depth, and keeps the rest of what is there. */
  merge(keys: readonly string[], values: object): void {
    const present = this.objectAt(keys);
    if (!present) return this.#set(keys, values);
    for (const [key, value] of Object.entries(values)) {
      if (isObject(value)) this.merge([...keys, key], value);
      else if (JSON.stringify(present[key]) !== JSON.stringify(value)) this.#set([...keys, key], value);
    }
  }

  #set(keys: readonly string[], value: unknown): void {
    const indent = this.#text.match(/^[ \t]+(?=")/m)?.[0] ?? "  ";
    const formattingOptions = { insertSpaces: !indent.includes("\t"), tabSize: indent.length };
    // At the front, an addition cannot come between another entry and the comment on its line.
    this.#text = applyEdits(
      this.#text,
      modify(this.#text, [...keys], value, { formattingOptions, getInsertionIndex: () => 0 }),
    );
  }

  get changed(): boolean {
    return this.#text !== this.original;
  }

  /** Replaces the file in one step. Gives the path of the backup, if there was a file to back up. */
  async save(): Promise<string | undefined> {
    // The file may be a link into the user's own collection of settings, and must stay one.
    const target = await realPath(this.path).catch(ifMissing(this.path));
    const mode = await stat(target).then((file) => file.mode & 0o777, ifMissing(0o600));
    const stamp = new Date().toISOString().replace(/[-:.]/g, "");
    const [backup, draft] = [`${this.path}.${stamp}.bak`, `${target}.${stamp}.new`];
    await mkdir(dirname(target), { recursive: true });
    // These files hold other servers' keys.
    if (this.original !== undefined) await writeFile(backup, this.original, { mode: 0o600, flag: "wx" });
    try {
      await writeFile(draft, this.#text, { mode: 0o600, flag: "wx" });
      await chmod(draft, mode);
      await rename(draft, target);
    } finally {
      await rm(draft, { force: true });
    }
    return this.original === undefined ? undefined : backup;
  }
}
