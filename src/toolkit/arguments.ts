import type { z } from "zod";
import { isObject, type JsonObject } from "./json.ts";
import type { Schema } from "./schemas.ts";
import { ToolError } from "./tool-error.ts";

const PROBLEMS_SHOWN = 5;

/** A call's arguments, with the pipeline's set apart from the tool's own. */
export interface Given {
  own: JsonObject;
  pageSize?: number;
  pageHandle?: string;
  confirmationHandle?: string;
}

/**
 * Undoes what clients do to arguments: lists, objects and numbers sent as strings, and `null` for what is absent,
 * or an empty string where the schema allows none.
 * @throws {ToolError} for a name that the tool does not have, since ignoring a filter would mislead.
 */
export function readArguments(
  raw: JsonObject,
  schema: Schema,
  { alsoTakes = [] }: { alsoTakes?: string[] } = {},
): Given {
  const names = Object.keys(schema.properties ?? {});
  const { pageSize, pageHandle, confirmationHandle, ...own } = coerceFields(raw, schema);
  const unknown = Object.entries({ ...own, pageSize, pageHandle, confirmationHandle })
    .filter(([name, value]) => value !== undefined && !names.includes(name) && !alsoTakes.includes(name))
    .map(([name]) => name);
  if (unknown.length > 0) {
    const wrong = unknown.slice(0, PROBLEMS_SHOWN).map((name) => JSON.stringify(name.slice(0, 60))).join(", ");
    throw invalid(`There is no argument ${wrong}. This tool takes: ${names.join(", ") || "no arguments"}.`);
  }
  if (pageSize !== undefined && !(Number.isInteger(pageSize) && Number(pageSize) >= 1)) {
    throw invalid("pageSize must be a whole number, 1 or more.");
  }
  return {
    own,
    pageSize: pageSize as number | undefined,
    pageHandle: handle(pageHandle, "pageHandle"),
    confirmationHandle: handle(confirmationHandle, "confirmationHandle"),
  };
}

/** @throws {ToolError} that names each wrong argument and what it should be. */
export function parseArguments(own: JsonObject, input: z.ZodObject): JsonObject {
  const missing = (issue: { input?: unknown }) => issue.input === undefined ? "is required" : undefined;
  const parsed = input.safeParse(own, { error: missing });
  if (parsed.success) return parsed.data;
  const { issues } = parsed.error;
  const problems = issues.slice(0, PROBLEMS_SHOWN).map(({ path, message }) => {
    const name = path.map((key) => typeof key === "number" ? `[${key}]` : `.${String(key).slice(0, 60)}`).join("");
    return `${name ? `${name.slice(1)}: ` : ""}${message.slice(0, 400).replace(/\.$/, "")}`;
  });
  const more = issues.length > PROBLEMS_SHOWN ? ` (and ${issues.length - PROBLEMS_SHOWN} more)` : "";
  throw invalid(`${problems.join("; ")}${more}. Correct the arguments and call again.`);
}

function invalid(message: string): ToolError {
  return new ToolError("INVALID_PARAMS", message);
}

function handle(value: unknown, name: string): string | undefined {
  if (value !== undefined && typeof value !== "string") throw invalid(`${name} must be the text that a result gave.`);
  return value?.trim() || undefined;
}

function coerceFields(
  fields: JsonObject,
  { properties = {}, required = [], additionalProperties }: Schema,
): JsonObject {
  const others = typeof additionalProperties === "object" ? additionalProperties : {};
  return Object.fromEntries(
    Object.entries(fields).flatMap(([name, value]) => {
      const schema = Object.hasOwn(properties, name) ? properties[name]! : others;
      const canBeEmpty = schema.type === "string" &&
        !(schema.enum ?? schema.format ?? schema.pattern ?? schema.minLength);
      const absent = value === null || value === undefined || value === "null" && !required.includes(name) ||
        value === "" && !canBeEmpty;
      return absent ? [] : [[name, coerce(value, schema)]];
    }),
  );
}

function coerce(given: unknown, schema: Schema): unknown {
  if (schema.type === "string") {
    return typeof given === "number" ? String(given) : typeof given === "string" ? given.toWellFormed() : given;
  }
  const value = schema.type && typeof given === "string" ? parsed(given) : given;
  if (schema.type === "array") {
    // A lone item stands for a list of one, but what only looks like a list is a mistake to report.
    if (typeof value === "string" && value.trimStart().startsWith("[")) return value;
    return (Array.isArray(value) ? value : [given]).map((item) => coerce(item, schema.items ?? {}));
  }
  return schema.type === "object" && isObject(value) ? coerceFields(value, schema) : value;
}

function parsed(text: string): unknown {
  try {
    return JSON.parse(/^(?:true|false)$/i.test(text) ? text.toLowerCase() : text);
  } catch {
    return text;
  }
}
