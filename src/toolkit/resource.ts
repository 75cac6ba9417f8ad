import type { Call } from "./call.ts";

/** `json` is stripped of invisible characters, as a tool's result is, and so is the `text` of a personal resource. */
export type Content = ({ json: unknown } | { text: string } | { blob: Uint8Array }) & { mimeType?: string };

/** The values of a template's variables, decoded. */
export type Variables = Readonly<Record<string, string>>;

interface Described {
  /** A URI, or a template such as `shop://orders/{id}`; `{+path}` also spans slashes. Plain URIs are matched first. */
  uri: string;
  name: string;
  title: string;
  description: string;
  mimeType: string;
  /** Hidden and refused while this toolset is switched off. */
  toolset?: string;
  /** How long a client may keep it. It is `private` to the caller unless it needs no scope. */
  ttlMs?: number;
  meta?: Record<string, unknown>;
}

/** The same for everyone, and served without loading the application. */
export interface FixedResource extends Described {
  scope?: string;
  content(): Content | Promise<Content>;
}

export interface LiveResource<App, Tables> extends Described {
  scope: string;
  /** Holds personal data, so every reading is audited. */
  personal?: boolean;
  /** Undefined, or a `ToolError` whose label ends in `NOT_FOUND`, when there is no such resource. */
  read(variables: Variables, context: { app: App; call: Call<Tables> }): Promise<Content | undefined> | Content;
  /** A template's members for `resources/list`. Asked only for callers who hold the scope. */
  list?(context: { app: App; call: Call<Tables> }): Promise<readonly { uri: string; name: string; title?: string }[]>;
  /** Calls `changed` whenever the resource changes, until `signal` aborts. Runs while anyone is subscribed. */
  watch?(changed: () => void, context: { app: App; variables: Variables; signal: AbortSignal }): void | Promise<void>;
}

export type Resource<App, Tables> = FixedResource | LiveResource<App, Tables>;

/** A request that a person can pick from their client's menu. It holds no data, so it needs no scope. */
export interface Prompt {
  name: string;
  title: string;
  description: string;
  /** Hidden while this toolset is switched off. */
  toolset?: string;
  arguments?: readonly { name: string; description: string; required?: boolean }[];
  /** The user's message. Every required argument is there. */
  text(args: Readonly<Record<string, string | undefined>>): string;
}
