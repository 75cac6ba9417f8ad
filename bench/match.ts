/** `deno task bench match [FOLDER] [ADVERT]`: `match` from start to shortlist, beside a loop that only runs pdftotext. */
import { join, resolve } from "node:path";
import { makePdf } from "../tests/support/files.ts";
import { runProgram } from "../tests/support/programs.ts";
import { inTurns, median, report, spread, timed } from "./support/figures.ts";
import { installed, vacant } from "./support/workplace.ts";
import { inventAdvert } from "./synthetic/adverts.ts";
import { inventResume } from "./synthetic/resumes.ts";

const [FILES, ROUNDS] = [200, 7];
const LOOP = 'for file in "$0"/*.pdf; do pdftotext "$file" - || exit; done > /dev/null';

function inventFolder(): string {
  const folder = vacant("pdfs");
  Deno.mkdirSync(folder);
  for (let number = 0; number < FILES; number++) {
    const wrapped = inventResume(number).replace(/(?=.{101})(.{1,100}) /g, "$1\n");
    Deno.writeFileSync(join(folder, `${number}.pdf`), makePdf(wrapped));
  }
  return folder;
}

const folder = Deno.args[0] ? resolve(Deno.args[0]) : inventFolder();
const advert = Deno.args[1] ? resolve(Deno.args[1]) : vacant("advert.txt");
if (!Deno.args[1]) Deno.writeTextFileSync(advert, inventAdvert(0));
const command = await installed();
/** Each run starts with no database, so every file is new. */
const match = (...flags: string[]) =>
  runProgram(command, {
    args: ["match", "--job-description", advert, "--resume-dir", folder, ...flags],
    env: { TALENT_DATA_DIR: vacant("match") },
  });

const { entries, unreadable } = JSON.parse(await match("--json"));
const { ours, peer } = await inTurns(ROUNDS, {
  ours: () => timed(match),
  peer: () => timed(() => runProgram("sh", { args: ["-c", LOOP, folder] })),
});

report(`match: ${entries.length} people ranked, ${unreadable.length} files unreadable`, [
  ["", "Median ms (range)", "Ratio"],
  ["match, start to shortlist", spread(ours), median(ours) / median(peer)],
  ["pdftotext loop", spread(peer), 1],
]);
