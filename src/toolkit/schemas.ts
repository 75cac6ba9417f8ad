import type { Tool as ListedTool } from "@modelcontextprotocol/server";
import { z } from "zod";
import type { AnyTool } from "./tool.ts";

export interface Schema {
  type?: string;
  description?: string;
  properties?: Record<string, Schema>;
  required?: string[];
  items?: Schema;
  additionalProperties?: Schema | boolean;
  enum?: unknown[];
  anyOf?: Schema[];
  oneOf?: Schema[];
  [keyword: string]: unknown;
}

type Declared = AnyTool<never, never>;
type Shaped = Pick<Declared, "input" | "output" | "paged" | "overflows" | "headers" | "untrusted"> & {
  confirm?: { twoStep?: boolean };
  isTask?: unknown;
};

const STRING = { type: "string" };
const STRINGS = { type: "array", items: STRING };

export function pages(tool: Pick<Shaped, "paged" | "overflows">): boolean {
  return Boolean(tool.paged || tool.overflows?.length);
}

export function listedTool<App, Tables>(tool: AnyTool<App, Tables>): ListedTool {
  const { name, title, description, effect, meta } = tool;
  return {
    name,
    title,
    description,
    inputSchema: withoutFilled(inputSchemaOf(tool)) as ListedTool["inputSchema"],
    outputSchema: outputSchemaOf(tool) as ListedTool["outputSchema"],
    annotations: {
      readOnlyHint: effect === "read",
      destructiveHint: effect === "destructive",
      openWorldHint: tool.openWorld ?? false,
    },
    ...meta && { _meta: meta },
  };
}

/** That a string is not empty goes without saying, and the catalog is sent with every request. */
const withoutFilled = (schema: Schema): Schema =>
  JSON.parse(JSON.stringify(schema, (key, value) => key === "minLength" && value === 1 ? undefined : value));

const inputSchemas = new WeakMap<Shaped, Schema>();

/** The tool's own arguments and the pipeline's, in the part of JSON Schema that every client takes. */
export function inputSchemaOf(tool: Shaped): Schema {
  const known = inputSchemas.get(tool);
  if (known) return known;
  const schema = portable(withoutNull(z.toJSONSchema(tool.input, { io: "input", unrepresentable: "any" }) as Schema));
  const properties = schema.properties ??= {};
  for (const [header, name] of Object.entries(tool.headers ?? {})) {
    properties[name]!["x-mcp-header"] = header.replace(/^Mcp-Param-/i, "");
  }
  if (tool.paged) properties.pageSize = { type: "integer", minimum: 1 };
  if (pages(tool)) {
    // A handle stands alone, and without a union a schema can allow that only by requiring nothing.
    for (const name of schema.required ?? []) {
      properties[name]!.description = `Required. ${properties[name]!.description ?? ""}`.trim();
    }
    delete schema.required;
    properties.pageHandle = { ...STRING, description: "A nextPageHandle. Needs no other argument." };
  }
  if (tool.confirm && tool.confirm.twoStep !== false) {
    properties.confirmationHandle = {
      ...STRING,
      description: "From a confirmation_required result, once the user agrees.",
    };
  }
  inputSchemas.set(tool, schema);
  return schema;
}

/** Every shape that a success can have, since clients check `structuredContent` against it. */
function outputSchemaOf(tool: Shaped): Schema {
  const own = portable(z.toJSONSchema(tool.output, { unrepresentable: "any" }) as Schema);
  const properties: Record<string, Schema> = { success: { type: "boolean" }, ...own.properties };
  const admit = (name: string, values: string[]) => {
    const field = properties[name] ?? { ...STRING, enum: [] };
    properties[name] = field.enum ? { ...field, enum: [...new Set([...field.enum, ...values])] } : field;
  };
  properties.truncated = STRINGS;
  if (tool.untrusted) properties.untrusted = { ...STRINGS, description: "Fields that hold outsiders' words." };
  if (pages(tool)) Object.assign(properties, { hasMore: { type: "boolean" }, nextPageHandle: STRING });
  if (tool.confirm) {
    admit("outcome", ["confirmation_required", "declined"]);
    admit("confirmation", ["user_confirmed", "client_asserted"]);
    Object.assign(properties, { confirmationHandle: STRING, preview: { type: "object" }, message: STRING });
  }
  if (tool.isTask) {
    admit("status", ["working"]);
    Object.assign(properties, { taskId: STRING, message: STRING, progress: { type: "object" } });
  }
  const always = tool.confirm || tool.isTask ? [] : [...own.required ?? [], ...pages(tool) ? ["hasMore"] : []];
  // Gemini CLI checks a failure's text against this too, and on a mismatch hides the message from its model.
  const onSuccess = { if: { properties: { success: { enum: [true] } } }, then: { required: [...new Set(always)] } };
  return { type: "object", properties, required: ["success"], ...always.length > 0 && onSuccess };
}

/** Without `$schema`, `$ref`, unions and what says nothing. Zod, not this schema, decides what is valid. */
function portable(schema: Schema): Schema {
  const { $schema: _, $ref: _ref, $defs: _defs, propertyNames: _names, anyOf, oneOf, const: only, ...rest } = schema;
  const result: Schema = { ...merged(anyOf ?? oneOf), ...rest };
  if (only !== undefined) result.enum = [only];
  if (result.format) delete result.pattern;
  if (result.minimum === Number.MIN_SAFE_INTEGER) delete result.minimum;
  if (result.maximum === Number.MAX_SAFE_INTEGER) delete result.maximum;
  if (rest.items) result.items = portable(rest.items);
  if (rest.properties) {
    result.properties = Object.fromEntries(
      Object.entries(rest.properties).map(([key, value]) => [key, portable(value)]),
    );
  }
  const others = rest.additionalProperties;
  if (typeof others === "object" && Object.keys(others).length > 0) result.additionalProperties = portable(others);
  else delete result.additionalProperties;
  // Several types in a list are a union by another name.
  if (Array.isArray(result.type)) delete result.type;
  return result;
}

/** An argument that is null counts as absent, so no schema needs to allow it. */
function withoutNull(schema: Schema): Schema {
  return JSON.parse(JSON.stringify(schema), (key, value) => {
    if (!Array.isArray(value) || key !== "type" && key !== "anyOf") return value;
    const others = value.filter((branch) => (branch.type ?? branch) !== "null");
    return key === "type" && others.length === 1 ? others[0] : others;
  });
}

/** What all the branches of a union have in common. */
function merged(union: Schema[] = []): Schema {
  const branches = union.map(portable);
  if (branches.length === 1) return branches[0]!;
  const type = branches[0]?.type;
  if (!type || branches.some((branch) => branch.type !== type)) return {};
  return branches.every((branch) => branch.enum) ? { type, enum: branches.flatMap((branch) => branch.enum) } : { type };
}

/** The `outcome` of every success, for a tool whose output allows only one. */
export function onlyOutcomeOf({ output }: Pick<Shaped, "output">): string | undefined {
  const values = [...(output.shape.outcome as z.ZodType | undefined)?._zod.values ?? []].filter(Boolean);
  return values.length === 1 ? String(values[0]) : undefined;
}
