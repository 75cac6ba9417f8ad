import { basename } from "node:path";
import { z } from "zod";
import { sniffFormat } from "../../../documents/format.ts";
import { defineTool } from "../../shared/app.ts";
import { clipped, invalid } from "../../shared/failures.ts";
import * as field from "../../shared/fields.ts";
import { type FolderFile, readHead } from "../../shared/resume-folder.ts";
import { SCOPES } from "../../shared/scopes.ts";
import * as shape from "../../shared/shapes.ts";
import { fileFailure, forEachFile, metadata, readFile } from "./read-files.ts";

/** read_resume gives the whole of a longer text. */
const LONGEST_TEXT_IN_BATCH = 20_000;

export const batchProcess = defineTool({
  name: "batch_process",
  title: "Read many files",
  description: "Reads several files in the resume folder at once, with a result for each, and stores nothing. One " +
    "bad file does not stop the rest.",
  toolset: "resumes",
  scope: SCOPES.readCandidates,
  effect: "read",
  input: z.object({
    files: z.array(field.path).max(1000).optional(),
    directory: field.directory,
    operation: z.enum(["extract_text", "metadata_only"]).optional(),
  }),
  output: z.object({
    processed: shape.number,
    succeeded: shape.number,
    failed: shape.number,
    results: z.array(
      z.object({
        file: shape.text,
        success: z.boolean(),
        size: shape.maybeNumber,
        modifiedAt: shape.maybeText,
        format: shape.maybeText,
        pages: shape.maybeNumber,
        warnings: shape.warnings.optional(),
        truncated: z.boolean().optional(),
        text: shape.maybeText,
        error: shape.maybeText,
        message: shape.maybeText,
      }),
    ),
  }),
  personal: true,
  costly: true,
  untrusted: ["results[].file", "results[].text"],
  overflows: ["results"],
  async run({ files, directory, operation = "extract_text" }, { app, call }) {
    const { folder } = app;
    if (files?.length === 0 && directory !== undefined) files = undefined;
    if (files && directory !== undefined) throw invalid("Give files or directory, not both.");
    await folder.root();
    const listing = files ? undefined : await folder.list(directory);
    const results = await forEachFile<string | FolderFile, { success: boolean; file: string }>(
      files ?? listing!.files,
      { app, call },
      async (each) => {
        let file = typeof each === "string" ? basename(each) : each.file;
        try {
          const found = typeof each === "string" ? await folder.file(each) : each;
          file = found.file;
          if (operation === "metadata_only") {
            return {
              success: true,
              ...metadata(found),
              format: sniffFormat(await readHead(found.path), file),
            };
          }
          const { text, format, pages, warnings } = await readFile(found, { app, call });
          const truncated = text.length > LONGEST_TEXT_IN_BATCH || undefined;
          return {
            success: true,
            ...metadata(found),
            format,
            pages,
            warnings,
            truncated,
            text: clipped(text, LONGEST_TEXT_IN_BATCH),
          };
        } catch (cause) {
          return { success: false, ...fileFailure(file, cause) };
        }
      },
    );
    results.push(...listing?.skipped.map((skipped) => ({ success: false, ...skipped })) ?? []);
    const succeeded = results.filter(({ success }) => success).length;
    return { processed: results.length, succeeded, failed: results.length - succeeded, results };
  },
});
