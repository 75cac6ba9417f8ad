/**
 * `deno task bench import [FILE] [COMMAND]`: text resumes through `import_candidates`, into an empty database.
 * FILE has a JSON object with a `text` on each line. COMMAND is another installed release, to measure beside this one.
 */
import { figure, inTurns, median, report, spread, timed } from "./support/figures.ts";
import { StdioServer } from "./support/stdio-server.ts";
import { installed, vacant } from "./support/workplace.ts";
import { AS_OF, inventResume } from "./synthetic/resumes.ts";

const [file, other] = Deno.args, ROUNDS = Number(Deno.env.get("BENCH_ROUNDS") ?? 5), UPLOAD = 100;
const texts: string[] = file
  ? Deno.readTextFileSync(file).trim().split("\n").map((line) => JSON.parse(line).text)
  : Array.from({ length: 1000 }, (_, number) => inventResume(number));
const documents = texts.map((text, number) => ({ filename: `${number}.txt`, text }));

async function measure(command: string) {
  await using server = await StdioServer.start([command, "--stdio"], { TALENT_DATA_DIR: vacant("import") });
  const clock = await timed(async () => {
    for (let from = 0; from < documents.length; from += UPLOAD) {
      await server.call("import_candidates", { documents: documents.slice(from, from + UPLOAD), asOf: AS_OF });
    }
  });
  const { processorMs, peakMegabytes, readerMegabytes } = server;
  return { processor: processorMs / texts.length, clock: clock / texts.length, peakMegabytes, readerMegabytes };
}

const ours = await installed();
const runs = Object.entries(
  await inTurns<string, Awaited<ReturnType<typeof measure>>>(ROUNDS, {
    "This build": () => measure(ours),
    ...other && { "The other": () => measure(other) },
  }),
);
const processor = runs.map(([, each]) => each.map((run) => run.processor));
report(`Import of ${figure(texts.length)} resumes, with the start of the process`, [
  ["", "Processor ms each (range)", "Ratio", "Clock ms each", "Peak MB", "Reading process, MB"],
  ...runs.map(([name, each], i) => [
    name,
    spread(processor[i]!),
    median(processor[i]!) / median(processor.at(-1)!),
    median(each.map((run) => run.clock)),
    median(each.map((run) => run.peakMegabytes)),
    median(each.map((run) => run.readerMegabytes)),
  ]),
]);
