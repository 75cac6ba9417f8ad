export type JsonObject = Record<string, unknown>;

export function isObject(value: unknown): value is JsonObject {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** The same text for equal values, whatever the order of their keys. */
export function canonicalJson(value: unknown): string {
  const byKey = ([a]: [string, unknown], [b]: [string, unknown]) => a < b ? -1 : 1;
  return JSON.stringify(
    value ?? null,
    (_key, member) => isObject(member) ? Object.fromEntries(Object.entries(member).sort(byKey)) : member,
  );
}

export function jsonLength(value: unknown): number {
  return JSON.stringify(value)?.length ?? 0;
}
