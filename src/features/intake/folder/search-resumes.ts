import { z } from "zod";
import { snippet } from "../../../domain/search/snippet.ts";
import { satisfies, termsOf } from "../../../domain/search/terms.ts";
import { searchWords } from "../../../domain/search/words.ts";
import { readQuery } from "../../candidates/mod.ts";
import { defineTool } from "../../shared/app.ts";
import * as field from "../../shared/fields.ts";
import { currentRules } from "../../shared/rules.ts";
import { SCOPES } from "../../shared/scopes.ts";
import * as shape from "../../shared/shapes.ts";
import { fileFailure, forEachFile, readFile } from "./read-files.ts";

export const searchResumes = defineTool({
  name: "search_resumes",
  title: "Search resume files",
  description: "Searches the files in the resume folder by reading each one. For imported people, search_candidates " +
    "is much faster.",
  toolset: "resumes",
  scope: SCOPES.readCandidates,
  effect: "read",
  input: z.object({ query: field.query, directory: field.directory }),
  output: z.object({
    searched: shape.number,
    matches: z.array(z.object({ file: shape.text, snippet: shape.text })),
    unreadable: shape.fileFailures,
  }),
  personal: true,
  costly: true,
  untrusted: ["matches[].file", "matches[].snippet", "unreadable[].file"],
  overflows: ["matches", "unreadable"],
  async run({ query, directory }, { app, call }) {
    const { taxonomy } = await currentRules(app);
    const terms = readQuery(query, taxonomy);
    const { files, skipped: unreadable } = await app.folder.list(directory);
    const found = await forEachFile(files, { app, call }, async (each) => {
      try {
        const { text } = await readFile(each, { app, call });
        const skills = [...new Set(taxonomy.mentions(text).map(({ skill }) => skill))];
        const phones = text.match(/\+?\d[\d ().-]{6,20}\d/g) ?? [];
        if (!satisfies(termsOf(searchWords(text), { skills, taxonomy, phones }), terms)) return [];
        return [{ file: each.file, snippet: snippet(text, { query: terms, taxonomy }) ?? "" }];
      } catch (cause) {
        unreadable.push(fileFailure(each.file, cause));
        return [];
      }
    });
    return {
      searched: files.length,
      matches: found.flat(),
      unreadable: unreadable.sort((a, b) => a.file < b.file ? -1 : 1),
    };
  },
});
