import { SettledFiles } from "../../features/shared/settled-files.ts";
import { LIMITS } from "../../documents/limits.ts";
import { ResumeFolder } from "../../features/shared/resume-folder.ts";
import { ToolError } from "../../toolkit/tool-error.ts";
import { MatchError } from "../match/failures.ts";
import type { Inbox } from "../match/inbox.ts";
import { UploadInbox } from "../match/upload-inbox.ts";
import type { Settings } from "../settings.ts";

const TOO_LARGE = {
  error: "EXTRACTION_FAILED",
  message: `The file is larger than the ${
    LIMITS.fileBytes / 2 ** 20
  } MB that can be uploaded. Save a smaller copy, or unpack it.`,
};

/** This machine's resume folder for a remote server, seen exactly as a server here would see it. */
export function uploadInbox(settings: Settings): Inbox {
  const folder = new ResumeFolder(settings);
  const settled = new SettledFiles(folder, { concurrency: settings.batchConcurrency });
  return new UploadInbox({
    async list() {
      const { files, unsettled, skipped } = await settled.list().catch((error) => {
        throw error instanceof ToolError ? new MatchError(error.label, error.message, -32001) : error;
      });
      const { fitting = [], large = [] } = Object.groupBy(
        files,
        ({ size }) => size > LIMITS.fileBytes ? "large" : "fitting",
      );
      return { files: fitting, unsettled, skipped: [...skipped, ...large.map(({ file }) => ({ file, ...TOO_LARGE }))] };
    },
    read: async (file) => Deno.readFile((await folder.file(file)).path),
  });
}
