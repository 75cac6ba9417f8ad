import { PROMPTS } from "../../src/features/prompts.ts";
import { LISTED_TOOLS } from "../../src/features/registry.ts";
import { resourcesFor } from "../../src/features/resources.ts";
import { ERROR_CODES } from "../../src/features/shared/failures.ts";
import { TOOLSETS } from "../../src/features/shared/scopes.ts";
import { listedTool } from "../../src/toolkit/schemas.ts";

const code = (text) => `\`${text}\``;
const table = (headings, rows) =>
  [headings, headings.map(() => "-"), ...rows].map((cells) => `| ${cells.join(" | ")} |`).join("\n");

function typeOf(schema) {
  if (schema.enum) return schema.enum.map(code).join(", ");
  if (schema.type === "array") {
    return `list${schema.maxItems ? ` (${schema.maxItems} at most)` : ""} of ${typeOf(schema.items)}`;
  }
  return schema.properties ? code(`{${Object.keys(schema.properties).join(", ")}}`) : schema.format ?? schema.type;
}

/** Fields that the introduction explains once. */
const COMMON = ["success", "untrusted", "hasMore", "nextPageHandle", "pageHandle"];
const own = (properties) => Object.entries(properties).filter(([name]) => !COMMON.includes(name));

function section(tool) {
  const { inputSchema: { properties, required = [] }, outputSchema } = listedTool(tool);
  const rows = own(properties).map(([name, schema]) => [
    code(name),
    typeOf(schema),
    `${required.includes(name) ? "Required. " : ""}${schema.description ?? ""}`.trim(),
  ]);
  const fields = own(outputSchema.properties).map(([name, schema]) => {
    const inner = (schema.items ?? schema).properties;
    const shape = inner && `{${Object.keys(inner).join(", ")}}`;
    return code(shape ? `${name} ${schema.items ? `[${shape}]` : shape}` : name);
  });
  const scope = tool.name === "get_task" ? "that of the tool that began the task" : code(tool.scope);
  const traits = [
    tool.confirm && "Asks first.",
    tool.isTask && "May run as a task.",
    properties.pageHandle && "Pages.",
  ];
  return [
    `### ${tool.name}`,
    tool.description,
    [`Scope: ${scope}.`, ...traits].filter(Boolean).join(" "),
    table(["Argument", "Type", "Notes"], rows),
    `Result: ${fields.join(", ")}.`,
  ].join("\n\n");
}

/** The text of docs/tools.md. */
export function toolReference() {
  return [
    "# Tools",
    "Generated from the registry by `deno task snapshots`. Try any tool with `talent-mcp call TOOL JSON`.",
    "## Results",
    `- A call that works gives \`{success: true, ...}\` as \`structuredContent\`, with a copy in the text block. A field that is not known is left out. \`untrusted\` lists the fields that hold applicants' words.
- A failure is \`isError\` with one text block, \`{success: false, code, error, message}\`. Branch on the label in \`error\`; the message gives the cause and the next step. Codes: ${
      Object.entries(ERROR_CODES).map(([label, number]) => `${code(label)} ${code(number)}`).join(", ")
    }, and \`-32000\` for every other label.
- No result passes 40,000 characters. A tool that pages always gives \`hasMore\`; while that is true, call it again with only \`pageHandle\` set to \`nextPageHandle\`. A handle lasts 30 minutes, for the same caller and tool.
- A task is returned as one to a client that declares the Tasks extension. Any other client gets the result, or after 20 seconds a \`taskId\` for \`get_task\`.
- Lists and numbers may be sent as JSON strings, and \`null\` stands for a missing argument. So does an empty id, path, reference or filter.`,
    ...TOOLSETS.flatMap((
      toolset,
    ) => [`## Toolset ${code(toolset)}`, ...LISTED_TOOLS.filter((tool) => tool.toolset === toolset).map(section)]),
    "## Resources",
    table(
      ["URI", "Scope", "Holds"],
      resourcesFor(() => ({})).map((
        { uri, scope, description },
      ) => [code(uri), scope ? code(scope) : "none", description]),
    ),
    "## Prompts",
    table(
      ["Prompt", "Arguments", "Use"],
      PROMPTS.map((each) => [
        code(each.name),
        each.arguments.map(({ name }) => code(name)).join(", "),
        each.description,
      ]),
    ),
  ].join("\n\n") + "\n";
}
