/**
 * `deno task bench match [FOLDER] [ADVERT]`: `match` from start to shortlist, beside a loop that only runs pdftotext.
 * A folder with fewer than 200 PDFs is filled up with copies, which differ by a comment so that each has to be read.
 */
import { join, resolve } from "node:path";
import { makePdf } from "../tests/support/files.ts";
import { runProgram } from "../tests/support/programs.ts";
import { inTurns, median, report, spread, timed } from "./support/figures.ts";
import { installed, vacant } from "./support/workplace.ts";
import { inventAdvert } from "./synthetic/adverts.ts";
import { inventResume } from "./synthetic/resumes.ts";

const FILES = 200, ROUNDS = Number(Deno.env.get("BENCH_ROUNDS") ?? 7);
const LOOP = 'for file in "$0"/*.pdf; do pdftotext -q "$file" - || exit; done > /dev/null';

function pdfsIn(folder: string): Uint8Array[] {
  const names = [...Deno.readDirSync(folder)].map(({ name }) => name).filter((name) => /\.pdf$/i.test(name));
  if (names.length === 0) throw new Error(`${folder} holds no PDF.`);
  return names.sort().map((name) => Deno.readFileSync(join(folder, name)));
}

const inventPdf = (number: number) => makePdf(inventResume(number).replace(/(?=.{101})(.{1,100}) /g, "$1\n"));

const pdfs = Deno.args[0] ? pdfsIn(Deno.args[0]) : Array.from({ length: FILES }, (_, number) => inventPdf(number));
const folder = vacant("pdfs");
Deno.mkdirSync(folder);
for (let number = 0; number < Math.max(FILES, pdfs.length); number++) {
  const path = join(folder, `${number}.pdf`);
  Deno.writeFileSync(path, pdfs[number % pdfs.length]!);
  if (number >= pdfs.length) Deno.writeTextFileSync(path, `\n% copy ${number}\n`, { append: true });
}
const advert = Deno.args[1] ? resolve(Deno.args[1]) : vacant("advert.txt");
if (!Deno.args[1]) Deno.writeTextFileSync(advert, inventAdvert(0));
const command = await installed();

/** Each run starts with no database, so every file is new. */
const run = (...args: string[]) => runProgram("sh", { args, env: { TALENT_DATA_DIR: vacant("match") } });
const MATCH = [command, "match", "--job-description", advert, "--resume-dir", folder];

/** Milliseconds on the clock, and of processor time in all the processes, which the shell's `times` adds up. */
async function measure(script: string, ...args: string[]): Promise<{ clock: number; processor: number }> {
  let output = "";
  const clock = await timed(async () => output = await run("-c", `${script} && times`, ...args));
  const times = [...output.matchAll(/(\d+)m([\d.]+)s/g)];
  return {
    clock,
    processor: times.reduce((sum, [, minutes, seconds]) => sum + (+minutes! * 60 + +seconds!) * 1000, 0),
  };
}

const { entries, unreadable } = JSON.parse(await run("-c", '"$0" "$@"', ...MATCH, "--json"));
const { ours, peer } = await inTurns(ROUNDS, {
  ours: () => measure('"$0" "$@" > /dev/null', ...MATCH),
  peer: () => measure(LOOP, folder),
});

const row = (runs: typeof ours) =>
  (["clock", "processor"] as const).flatMap((kind) => {
    const times = runs.map((run) => run[kind]);
    return [spread(times), median(times) / median(peer.map((run) => run[kind]))];
  });
report(`match: ${entries.length} people ranked, ${unreadable.length} files unreadable`, [
  ["", "Median ms (range)", "Ratio", "Processor ms (range)", "Ratio"],
  ["match, start to shortlist", ...row(ours)],
  ["pdftotext loop", ...row(peer)],
]);
