import { basename, dirname, extname, join } from "node:path";
import { isOpenElsewhere } from "../../toolkit/file-system.ts";
import { MatchError, reasonOf } from "../match/failures.ts";

/** Without it Excel does not read a CSV file as UTF-8. The text of a resource comes with none. */
const BYTE_ORDER_MARK = Buffer.from("\ufeff");

/**
 * Gives the function that writes the report. It replaces the file in one step, so a reader never finds half of one.
 * @throws {MatchError} now, before the run's work, if the folder is not there.
 */
export async function reportWriter(path: string): Promise<(bytes: Uint8Array) => Promise<void>> {
  const refuse = (error: unknown): never => {
    throw new MatchError(
      "REPORT_NOT_WRITTEN",
      `Cannot write ${basename(path)} in ${dirname(path)}: ${
        isOpenElsewhere(error) ? "it is open in another program, such as Excel. Close it." : reasonOf(error)
      }`,
    );
  };
  await Deno.stat(dirname(path)).catch(refuse);
  const draft = join(dirname(path), `.${basename(path)}.${Deno.pid}.tmp`);
  const isCsv = extname(path).toLowerCase() === ".csv";
  return async (bytes) => {
    try {
      await Deno.writeFile(draft, isCsv ? Buffer.concat([BYTE_ORDER_MARK, bytes]) : bytes, { mode: 0o600 });
      await Deno.rename(draft, path);
    } catch (error) {
      await Deno.remove(draft).catch(() => {});
      refuse(error);
    }
  };
}
