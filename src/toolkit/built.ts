/** The file in a build's folder that holds what was worked out from the source while building. */
export const BUILT_FILE = "built.json";

let built: Record<string, unknown> | undefined;

/** What the build wrote down under this name, or undefined when running from source. */
export function fromBuild<Value>(name: string): Value | undefined {
  if (import.meta.url.endsWith(".ts")) return undefined;
  // The bundler puts shared code such as this file at the top of its folder.
  built ??= JSON.parse(Deno.readTextFileSync(new URL(BUILT_FILE, import.meta.url)));
  return built![name] as Value;
}
