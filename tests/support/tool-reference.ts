import { PROMPTS } from "../../src/features/prompts.ts";
import { LISTED_TOOLS } from "../../src/features/registry.ts";
import { resourcesFor } from "../../src/features/resources.ts";
import { ERROR_CODES } from "../../src/features/shared/failures.ts";
import { TOOLSETS } from "../../src/features/shared/scopes.ts";
import { listedTool } from "../../src/toolkit/schemas.ts";

const code = (text) => `\`${text}\``;
const table = (headings, rows) =>
  [headings, headings.map(() => "-"), ...rows].map((cells) => `| ${cells.join(" | ")} |`).join("\n");

const fieldsOf = ({ properties }) => `{${Object.keys(properties).join(", ")}}`;

function typeOf(schema) {
  if (schema.enum) return code(schema.enum.join("|"));
  if (schema.type === "array") {
    const items = schema.items.type === "string" && !schema.items.enum ? "strings" : typeOf(schema.items);
    return `${schema.maxItems ? `up to ${schema.maxItems}` : "list of"} ${items}`;
  }
  return schema.properties ? code(fieldsOf(schema)) : schema.format ?? schema.type;
}

/** What the introduction explains once. */
const COMMON = ["success", "untrusted", "truncated", "hasMore", "nextPageHandle", "pageHandle"];
const CONFIRMING = ["confirmation", "confirmationHandle", "preview", "message"];
const OF_A_TASK = ["status", "taskId", "message", "progress"];
const without = (names, properties) => Object.entries(properties).filter(([name]) => !names.includes(name));

/** Arguments with a description get a line each, and the rest share one. */
function argumentLines(properties, required) {
  // A tool that pages says "Required." in the description, since a further page needs only its handle.
  const fields = without(COMMON, properties).map(([name, { description = "", ...schema }]) => [name, {
    ...schema,
    isRequired: required.includes(name) || description.startsWith("Required."),
    description: description.replace(/^Required\. ?/, ""),
  }]);
  const named = ([name, schema]) => {
    const notes = [schema.isRequired && "required", typeOf(schema)].filter((note) => note && note !== "string");
    return notes.length ? `${code(name)} (${notes.join(", ")})` : code(name);
  };
  const plain = fields.filter(([, { description }]) => !description).map(named).join(", ");
  const described = fields.filter(([, { description }]) => description);
  return [plain, ...described.map((field) => `${named(field)}: ${field[1].description}`)]
    .filter(Boolean).map((line) => `- ${line}`).join("\n");
}

/** `shown` maps the fields of each record that the page has spelt out to where it did, so that none stands twice. */
function section(tool, shown) {
  const { inputSchema: { properties, required = [] }, outputSchema } = listedTool(tool);
  const explained = [...COMMON, ...tool.confirm ? CONFIRMING : [], ...tool.isTask ? OF_A_TASK : []];

  const results = without(explained, outputSchema.properties).map(([name, schema]) => {
    const record = schema.items ?? schema;
    if (!record.properties) return code(name);
    const fields = fieldsOf(record), earlier = shown.get(fields);
    if (earlier) return `${code(schema.items ? `${name}[]` : name)} (like ${code(earlier)})`;
    if (Object.keys(record.properties).length > 3) shown.set(fields, `${tool.name}.${name}`);
    return code(`${name} ${schema.items ? `[${fields}]` : fields}`);
  });
  const traits = [
    `Scope: ${tool.name === "get_task" ? "that of the tool that began the task" : code(tool.scope)}.`,
    tool.confirm && "Asks first.",
    tool.isTask && "May run as a task.",
    properties.pageHandle && "Pages.",
  ];
  return [
    `### ${tool.name}`,
    [tool.description, ...traits].filter(Boolean).join(" "),
    argumentLines(properties, required),
    `Result: ${results.join(", ")}.`,
  ].join("\n\n");
}

/** The text of docs/tools.md. */
export function toolReference() {
  const shown = new Map();
  return [
    "# Tools",
    "Generated from the registry by `deno task snapshots`. Try any tool with `talent-mcp call TOOL JSON`.",
    "## Arguments and results",
    `- An argument is an optional string unless it is marked otherwise. Lists and numbers may be sent as JSON strings. \`null\`, or an empty id, path, reference or filter, stands for a missing argument.
- A call that works gives \`{success: true, ...}\` as \`structuredContent\`, with a copy in the text block. A field that is not known is left out. \`untrusted\` lists the fields that hold applicants' words, and \`truncated\` those that were shortened.
- A failure is \`isError\` with one text block, \`{success: false, code, error, message}\`. Branch on the label in \`error\`; the message gives the cause and the next step. Codes: ${
      Object.entries(ERROR_CODES).map(([label, number]) => `${code(label)} ${code(number)}`).join(", ")
    }, and \`-32000\` for every other label.
- No result passes 40,000 characters. A tool that pages always gives \`hasMore\`; while that is true, call it again with only \`pageHandle\` set to \`nextPageHandle\`. A handle lasts 30 minutes, for the same caller and tool.
- A task is returned as one to a client that declares the Tasks extension. Any other client gets the result, or after 20 seconds \`status\`, \`progress\`, \`message\` and a \`taskId\` for \`get_task\`.
- A tool that [asks first](security.md#confirmation) gives \`confirmation\` when it is done. If it takes a \`confirmationHandle\`, a client that cannot ask gets one, with \`message\` and \`preview\`.`,
    ...TOOLSETS.flatMap((toolset) => [
      `## Toolset ${code(toolset)}`,
      ...LISTED_TOOLS.filter((tool) => tool.toolset === toolset).map((tool) => section(tool, shown)),
    ]),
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
