import { resolve } from "node:path";

/** A setting that is missing or cannot be understood. The message names it and says what would do. */
export class SettingsError extends Error {
  override readonly name = "SettingsError";
}

/** Typed access to environment variables. One that is empty counts as not set. */
export class Environment {
  constructor(private readonly variables: Readonly<Record<string, string | undefined>>) {}

  text(name: string): string | undefined {
    const value = this.variables[name]?.trim();
    // Desktop clients pass the placeholder itself for an option that the user left blank.
    return value && !/^\$\{[\w.]+\}$/.test(value) ? value : undefined;
  }

  list(name: string): string[] | undefined {
    return this.text(name)?.split(/[\s,]+/).filter(Boolean);
  }

  number(name: string, { min, max }: { min: number; max: number }): number | undefined {
    const text = this.text(name);
    if (text === undefined) return undefined;
    const value = Number(text);
    if (Number.isInteger(value) && value >= min && value <= max) return value;
    throw new SettingsError(`${name} must be a whole number from ${min} to ${max}, not "${text}".`);
  }

  flag(name: string): boolean | undefined {
    const text = this.text(name)?.toLowerCase();
    if (text === undefined) return undefined;
    if (["1", "true", "yes", "on"].includes(text)) return true;
    if (["0", "false", "no", "off"].includes(text)) return false;
    throw new SettingsError(`${name} must be true or false, not "${text}".`);
  }

  /** The value is never quoted in the error, as a URL may hold a password. */
  url(name: string, protocols: readonly string[]): string | undefined {
    const text = this.text(name);
    if (text === undefined || protocols.some((protocol) => text.toLowerCase().startsWith(`${protocol}://`))) {
      return text;
    }
    throw new SettingsError(`${name} must be a URL that starts with ${protocols.map((p) => `${p}://`).join(" or ")}.`);
  }

  path(name: string): string | undefined {
    const text = this.text(name);
    return text && this.resolvePath(text);
  }

  /** An absolute path. No shell stands between a client's configuration and this process, so `~` is expanded here. */
  resolvePath(path: string): string {
    return resolve(path.replace(/^~(?=$|[\\/])/, () => this.home));
  }

  get home(): string {
    return this.text("HOME") ?? this.text("USERPROFILE") ?? process.getBuiltinModule("node:os").homedir();
  }
}
