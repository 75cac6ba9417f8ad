import { z } from "zod";
import { PLACEHOLDERS, unknownPlaceholders, type Wording } from "../../domain/letters/template.ts";
import { ToolError } from "../../toolkit/tool-error.ts";
import { BUILT_IN_TEMPLATES } from "../../vocabulary/letters.ts";
import { defineTool } from "../shared/app.ts";
import { invalid, quoted, some } from "../shared/failures.ts";
import * as field from "../shared/fields.ts";
import { SCOPES } from "../shared/scopes.ts";
import * as shape from "../shared/shapes.ts";
import type { Db } from "../shared/tables.ts";

export interface Template extends Wording {
  name: string;
}

export const templateName = z.string().trim().toLowerCase().min(1).max(60);
const template = z.object({ name: shape.text, subject: shape.text, body: shape.text });
const braced = PLACEHOLDERS.map((name) => `{{${name}}}`).join(", ");

async function allTemplates(db: Db) {
  const saved = await db.selectFrom("templates").selectAll().orderBy("name").execute();
  const byName = new Map([...BUILT_IN_TEMPLATES, ...saved].map((each) => [each.name, each]));
  return [...byName.values()].map((each) => ({
    ...each,
    builtIn: BUILT_IN_TEMPLATES.some(({ name }) => name === each.name),
    saved: saved.includes(each),
  }));
}

/** @throws {ToolError} `TEMPLATE_NOT_FOUND`, with the names that there are. */
export async function storedTemplate(db: Db, name: string): Promise<Template> {
  const all = await allTemplates(db), found = all.find((each) => each.name === name);
  if (found) return found;
  const names = some(all.map((each) => quoted(each.name)), 30);
  throw new ToolError("TEMPLATE_NOT_FOUND", `There is no template ${quoted(name)}. Choose from: ${names}.`);
}

export const saveTemplate = defineTool({
  name: "save_template",
  title: "Save a letter template",
  description: `Saves or replaces a letter template. It may hold ${braced}.`,
  toolset: "talent",
  scope: SCOPES.writeJobs,
  effect: "write",
  input: z.object({ name: templateName, subject: field.filledLine, body: field.paragraph.min(1) }),
  output: z.object({ template }),
  run(template, { call }) {
    const unknown = unknownPlaceholders(template);
    if (unknown.length > 0) {
      throw invalid(`${some(unknown.map(quoted))} cannot be filled in, and nothing was saved. Use ${braced}.`);
    }
    return call.write(async (db) => {
      await db.insertInto("templates").values(template)
        .onConflict((conflict) => conflict.column("name").doUpdateSet(template)).execute();
      return { template };
    });
  },
});

export const listTemplates = defineTool({
  name: "list_templates",
  title: "List letter templates",
  description: "Gives every template, and what one may hold.",
  toolset: "talent",
  scope: SCOPES.readJobs,
  effect: "read",
  unlisted: true,
  input: z.object({}),
  output: z.object({
    templates: z.array(template.extend({ builtIn: z.boolean(), saved: z.boolean() })),
    placeholders: shape.texts,
  }),
  run: async (_, { app }) => ({ templates: await allTemplates(app.database.db), placeholders: [...PLACEHOLDERS] }),
});

export const removeTemplate = defineTool({
  name: "remove_template",
  title: "Remove a letter template",
  description: "Removes a saved template. A built-in one gets its own words back.",
  toolset: "talent",
  scope: SCOPES.writeJobs,
  effect: "write",
  unlisted: true,
  input: z.object({ name: templateName }),
  output: z.object({}),
  async run({ name }, { call }) {
    await call.write((db) => db.deleteFrom("templates").where("name", "=", name).execute());
    return {};
  },
});
