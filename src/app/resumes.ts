import { basename } from "node:path";
import { sniffFormat } from "../documents/format.ts";
import { readResume } from "../domain/resume/read-resume.ts";
import { snippet } from "../domain/search/snippet.ts";
import { satisfies, termsOf } from "../domain/search/terms.ts";
import { knownDocuments } from "../store/documents.ts";
import type { Call, Desk } from "./desk.ts";
import { digestOf } from "./digests.ts";
import { clipped, invalid } from "./failures.ts";
import { bytesOfFile, fileFault, mapBounded, throwFileFault } from "./reading.ts";
import { type FileFailure, type FolderFile, readHead } from "./resume-folder.ts";
import { readQuery } from "./search.ts";

export interface Batch {
  files?: string[];
  directory?: string;
  operation?: "extract_text" | "metadata_only";
}

/** read_resume gives the whole of a longer text. */
const LONGEST_TEXT_IN_BATCH = 20_000;

const metadata = ({ file, size, modifiedAt }: FolderFile) => ({ file, size, modifiedAt: modifiedAt?.toISOString() });

function failure(file: string, cause: unknown): FileFailure {
  const { label: error, message } = fileFault(cause);
  return { file, error, message };
}

/** The files in the resume folder, as files. Nothing here is stored. */
export class Resumes {
  constructor(private readonly desk: Desk) {}

  async list({ directory }: { directory?: string }) {
    const { files, skipped } = await this.desk.folder.list(directory);
    return { count: files.length, files: files.map(metadata), skipped };
  }

  async read({ filePath, asOf }: { filePath: string; asOf?: string }, call: Call) {
    const found = await this.desk.folder.file(filePath);
    const document = await this.#document(found, call).catch(throwFileFault);
    const { taxonomy } = await this.desk.profiles.edition();
    const reading = readResume(document, { taxonomy, asOf, today: new Date().toISOString().slice(0, 10) });
    const { text, format, pages } = document;
    return {
      file: found.file,
      format,
      pages,
      asOf: reading.asOf,
      profile: reading.profile,
      warnings: reading.warnings,
      text,
    };
  }

  async search({ query, directory }: { query: string; directory?: string }, call: Call) {
    const { taxonomy } = await this.desk.profiles.edition();
    const terms = readQuery(query, taxonomy);
    const { files, skipped: unreadable } = await this.desk.folder.list(directory);
    const found = await this.#each(files, call, async (each) => {
      try {
        const { text } = await this.#document(each, call);
        const skills = [...new Set(taxonomy.mentions(text).map(({ skill }) => skill))];
        if (!satisfies(termsOf(text, { skills, taxonomy }), terms)) return [];
        return [{ file: each.file, snippet: snippet(text, { query: terms, taxonomy }) ?? "" }];
      } catch (cause) {
        unreadable.push(failure(each.file, cause));
        return [];
      }
    });
    return {
      searched: files.length,
      matches: found.flat(),
      unreadable: unreadable.sort((a, b) => a.file < b.file ? -1 : 1),
    };
  }

  async batch({ files, directory, operation = "extract_text" }: Batch, call: Call) {
    const { folder } = this.desk;
    if (files?.length === 0 && directory !== undefined) files = undefined;
    if (files && directory !== undefined) throw invalid("Give files or directory, not both.");
    await folder.root();
    const listing = files ? undefined : await folder.list(directory);
    const results = await this.#each<string | FolderFile, { success: boolean; file: string }>(
      files ?? listing!.files,
      call,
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
          const { text, format, pages, warnings } = await this.#document(found, call);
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
          return { success: false, ...failure(file, cause) };
        }
      },
    );
    results.push(...listing?.skipped.map((skipped) => ({ success: false, ...skipped })) ?? []);
    const succeeded = results.filter(({ success }) => success).length;
    return { processed: results.length, succeeded, failed: results.length - succeeded, results };
  }

  /** Where the file is a known candidate's, the audit trail says that they were read. */
  async #document(found: FolderFile, call: Call) {
    const bytes = await bytesOfFile(found);
    const document = await this.desk.reader.read(bytes, { filename: found.file, signal: call.signal });
    const known = await knownDocuments(this.desk.database.db, [digestOf(bytes)]);
    call.concerns({ candidate: [...known.values()].map(({ candidateId }) => candidateId) });
    return document;
  }

  #each<Item, Result>(items: readonly Item[], call: Call, work: (item: Item) => Promise<Result>): Promise<Result[]> {
    let done = 0;
    const limit = this.desk.settings.batchConcurrency;
    return mapBounded(items, { limit, work: (item) => work(item).finally(() => call.progress(++done, items.length)) });
  }
}
