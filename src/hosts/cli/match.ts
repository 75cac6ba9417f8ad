import { relative, sep } from "node:path";
import { AdvertFile } from "../match/advert-file.ts";
import { MatchError, reasonOf } from "../match/failures.ts";
import { NO_FOLDER } from "../match/inbox.ts";
import { MatchRun, type Outcome, type RunOptions } from "../match/match-run.ts";
import { openModel } from "../match/opinion/model.ts";
import type { SecondOpinion } from "../match/opinion/second-opinion.ts";
import { Environment } from "../environment.ts";
import { readSettings, type Settings } from "../settings.ts";
import { onStopSignal } from "../stop-signals.ts";
import { startTelemetry } from "../telemetry.ts";
import { setLogLevel } from "../../toolkit/log.ts";
import type { Demo } from "./match-demo.ts";
import { type MatchFlags, modelNamed, readMatchFlags } from "./match-flags.ts";
import { escaped, jsonPrinter, remarks, screenPrinter, withoutIdentities } from "./match-output.ts";
import { progressBar } from "./match-progress.ts";
import { reportWriter } from "./match-report.ts";
import { inboxFor, serversFor } from "./match-servers.ts";
import { inert, print, printError } from "./terminal.ts";
import { UsageError } from "./usage.ts";

/** Without `--top`, the screen lists this many people, and the first of them in full. */
const [LISTED, DETAILED] = [25, 10];

async function secondOpinionBy(by: string, { batchConcurrency }: Settings): Promise<SecondOpinion> {
  const model = await openModel(modelNamed(by), Deno.env.toObject());
  const { SecondOpinion } = await import("../match/opinion/second-opinion.ts");
  return new SecondOpinion(model, { by, concurrency: batchConcurrency });
}

/** A server would blame RESUME_DIRECTORY, which this user never set, and would not show the path. */
async function checkFolder(path: string): Promise<void> {
  await Array.fromAsync(Deno.readDir(path)).catch((cause) => {
    throw new MatchError("DIRECTORY_NOT_FOUND", `Cannot open the --resume-dir ${path}: ${reasonOf(cause)}`, -32001);
  });
}

async function plan(flags: MatchFlags, demo?: Demo): Promise<Omit<RunOptions, "signal" | "onProgress">> {
  const variables = Deno.env.toObject();
  const absolute = (path: string) => new Environment(variables).resolvePath(path);
  const settings = demo?.settings ??
    readSettings({ ...variables, RESUME_DIRECTORY: flags.resumeDirectory ?? variables.RESUME_DIRECTORY });
  const advertFile = absolute(demo?.advertFile ?? flags.advertFile!);
  const reportFile = flags.report && absolute(flags.report.path);
  if (reportFile === advertFile) throw new UsageError("The report would overwrite the advert. Give it another name.");
  const { resumeDirectory: folder } = settings;
  const model = flags.model ?? settings.model;
  const advert = new AdvertFile(advertFile);
  const connect = await serversFor(flags, settings);
  // A mistyped path is told before any server starts.
  await advert.read();
  if (flags.resumeDirectory) await checkFolder(folder!);
  return {
    connect,
    advert,
    inbox: (importer) => flags.mailbox && !folder ? Promise.resolve(NO_FOLDER) : inboxFor(importer, settings),
    mailbox: flags.mailbox,
    ownFiles: [advertFile, reportFile].flatMap((path) =>
      folder && path ? relative(folder, path).replaceAll(sep, "/") : []
    ),
    top: flags.top ?? (flags.json || model ? undefined : LISTED),
    reset: flags.reset,
    asOf: demo?.asOf,
    report: flags.report &&
      { format: flags.report.format, top: flags.top, blind: flags.blind, save: await reportWriter(reportFile!) },
    secondOpinion: model ? await secondOpinionBy(model, settings) : undefined,
  };
}

async function match(flags: MatchFlags, signal: AbortSignal): Promise<number> {
  using demo = flags.advertFile ? undefined : await (await import("./match-demo.ts")).openDemo();
  const [options, bar] = await Promise.all([plan(flags, demo), progressBar()]);
  const printer = flags.json
    ? jsonPrinter({ isWatch: flags.watch })
    : await screenPrinter({ detailed: flags.top ?? (options.secondOpinion ? Infinity : DETAILED) });
  const tell = (text: string) => {
    bar.clear();
    printError(text);
  };
  const onOutcome = (found: Outcome) => {
    const outcome = flags.blind ? withoutIdentities(found) : found;
    bar.clear();
    printer(outcome);
    remarks(outcome).forEach(tell);
  };
  if (demo && !flags.json) {
    tell("A demo with fictional people. For your own, add --job-description FILE --resume-dir DIR.\n");
  }
  signal.addEventListener(
    "abort",
    () => tell("\nStopping once the files in hand are saved. Ctrl+C again ends at once."),
  );
  await using run = new MatchRun({ ...options, signal, onProgress: bar.show });
  try {
    if (flags.watch) {
      const folder = demo?.settings.resumeDirectory ?? (flags.mailbox ? "for new applications" : "the folder");
      await run.watch({
        intervalMs: flags.intervalSeconds * 1000,
        onOutcome,
        onWatching: () => tell(`\nChecking ${folder} every ${flags.intervalSeconds} s. Ctrl+C stops.`),
        onTrouble: (error) => tell(error ? `${describe(error)} The watch goes on.` : "Working again."),
      });
      return 0;
    }
    onOutcome(await run.once());
    if (flags.report && !flags.json) tell(`\nThe report is in ${inert(flags.report.path)}.`);
  } catch (error) {
    // Ctrl+C ends child servers too, and a call to one of them may be the first to notice.
    if (!(signal.aborted && error instanceof MatchError)) throw error;
  } finally {
    bar.clear();
  }
  if (!signal.aborted || flags.watch) return 0;
  tell("Stopped early. What was read is saved, and the next run goes on from there.");
  return 1;
}

const describe = ({ message, label, code }: MatchError): string => inert(`${message} [${label} ${code}]`);

export async function run(args: string[]): Promise<number> {
  const flags = readMatchFlags(args);
  // The run tells of trouble in its own words. Log lines would repeat them, across the progress bar.
  setLogLevel(Deno.env.get("TALENT_LOG_LEVEL") || "error");
  const telemetry = await startTelemetry(flags.advertFile ? Deno.env.toObject() : {});
  const stop = new AbortController();
  const stopListening = onStopSignal(() => stop.abort());
  try {
    return await match(flags, stop.signal);
  } catch (error) {
    if (!(error instanceof MatchError)) throw error;
    const { code, label, message } = error;
    if (flags.json) print(escaped(JSON.stringify({ success: false, code, error: label, message })));
    printError(describe(error));
    return 1;
  } finally {
    await telemetry.stop();
    stopListening();
  }
}
