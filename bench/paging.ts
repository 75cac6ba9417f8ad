/** `deno task bench paging [PEOPLE]`: reading every page of each tool's result, at a usual size and at ten times it. */
import { join } from "node:path";
import { digestOf } from "../src/features/shared/digests.ts";
import { ALL_SCOPES } from "../src/features/shared/scopes.ts";
import { startApp } from "../tests/support/app.ts";
import { startDovecot } from "../tests/support/dovecot.ts";
import { letterSettings, startMailServer } from "../tests/support/receivers.ts";
import { report, timed } from "./support/figures.ts";
import { StdioServer } from "./support/stdio-server.ts";
import { installed, vacant } from "./support/workplace.ts";
import { inventAdvert } from "./synthetic/adverts.ts";
import { AS_OF, inventResume } from "./synthetic/resumes.ts";

type Fields = Record<string, unknown>;
type Result = { nextPageHandle?: string; remaining?: number; results?: { candidateId: string }[] };
type Call = (tool: string, args: Fields) => Promise<Result>;

const PEOPLE = Number(import.meta.main && Deno.args[0] || 100), FILES_FOR_EACH = 10;
/** A file counts as still being written until it has been left alone for a while. */
const SETTLING_MS = 3000;

/** Calls as the page does, since the app's own tools are not served over MCP. */
async function callerOf(link: string): Promise<Call> {
  const { origin, hash } = new URL(link);
  const post = async (path: string, body: Fields, headers = {}) => {
    const response = await fetch(`${origin}/${path}`, { method: "POST", headers, body: JSON.stringify(body) });
    if (!response.ok) throw new Error(`${path} failed: ${await response.text()}`);
    return await response.json();
  };
  const { credential } = await post("credential", { token: hash.slice("#token=".length) });
  return (tool, args) => post(`api/${tool}`, args, { Authorization: `Bearer ${credential}` });
}

async function measure(people: number): Promise<Map<string, { ms: number; pages: number }>> {
  const folder = vacant("paging-files"), texts = Array.from({ length: people }, (_, number) => inventResume(number));
  for (const name of ["resumes", "many"]) Deno.mkdirSync(join(folder, name), { recursive: true });
  texts.forEach((text, number) => Deno.writeTextFileSync(join(folder, "resumes", `${number}.txt`), text));
  for (let number = 0; number < people * FILES_FOR_EACH; number++) {
    Deno.writeTextFileSync(join(folder, "many", `${number}.txt`), `File ${number}`);
  }
  const long = texts.slice(0, people / 10).join("\n");
  Deno.writeTextFileSync(join(folder, "long.txt"), long);
  await new Promise((resolve) => setTimeout(resolve, SETTLING_MS));

  await using mailbox = await startDovecot();
  await using mailServer = await startMailServer();
  const env = {
    ...letterSettings(mailServer),
    TALENT_MAILBOX_URL: mailbox.url(),
    TALENT_SCOPES: ALL_SCOPES.join(),
    TALENT_DATA_DIR: vacant("paging"),
    RESUME_DIRECTORY: folder,
    RESULTS_DIRECTORY: vacant("paging-results"),
  };
  await using server = await StdioServer.start([await installed(), "--stdio"], env);
  const times = new Map<string, { ms: number; pages: number }>();
  const all = async (tool: string, args: Fields, call: Call = server.call.bind(server)) => {
    const pages: Result[] = [];
    const ms = await timed(async () => {
      do pages.push(
        await call(tool, pages.length ? { pageHandle: pages.at(-1)!.nextPageHandle } : args),
      ); while (pages.at(-1)!.nextPageHandle);
    });
    const before = times.get(tool) ?? { ms: 0, pages: 0 };
    times.set(tool, { ms: before.ms + ms, pages: before.pages + pages.length });
    return pages;
  };

  const jobIds = [];
  for (let number = 0; number < people / 2; number++) {
    jobIds.push((await server.call<{ job: { id: string } }>("save_job", { text: inventAdvert(number) })).job.id);
  }
  const jobId = jobIds[0];
  await all("search_jobs", {});
  await all("list_resumes", { directory: "many" });
  await all("watch_directory", { directory: "many" });
  await all("batch_process", { directory: "resumes" });
  await all("search_resumes", { directory: "resumes", query: "experience OR education" });
  await all("read_resume", { filePath: "long.txt" });
  const candidateIds = (await all("import_candidates", { path: "resumes", jobId, asOf: AS_OF }))
    .flatMap(({ results = [] }) => results.map(({ candidateId }) => candidateId));
  for (let from = 0; from < people; from += PEOPLE) {
    await all("save_match_result", { jobId, digests: texts.slice(from, from + PEOPLE).map(digestOf) });
  }
  await all("search_candidates", {});
  await all("rank_candidates", { jobId });
  {
    await using app = await startApp({ command: [await installed()], env });
    const call = await callerOf(app.link);
    // Untimed, as this process has yet to load the pool.
    await call("list_applicants", { jobId });
    await all("list_applicants", { jobId }, call);
  }
  await all("bulk_score_shortlist", { jobId, candidateIds });
  await all("get_pipeline", { jobId });
  for (const [number, candidateId] of candidateIds.entries()) {
    await server.call("update_candidate", { jobId, candidateId, source: `Referred by employee ${number}` });
  }
  for (const kind of ["sources", "activity", "scoring"]) await all("get_report", { kind });
  await all("draft_messages", { jobId, candidateIds, template: "rejection" });
  // What it lists is the letters that were turned down.
  for (const address of texts.join("\n").match(/[\w.-]+@[\w.-]+\w/g)!) mailServer.unknownUsers.add(address);
  const { batchId } = await server.call("draft_messages", { jobId, candidateIds, template: "acknowledgement" });
  await all("send_messages", { batchId });
  for (const candidateId of candidateIds.slice(0, people / 2)) {
    await server.call("send_match_notification", { jobId, candidateId });
  }
  await all("list_notifications", {});
  await all("list_audit_events", {});
  const { results } = await server.call<Result>("import_candidates", { path: "long.txt" });
  await all("get_candidate", { candidateId: results![0]!.candidateId, includeText: true });
  await all("export_candidate", { candidateId: results![0]!.candidateId });
  const [candidateId] = candidateIds;
  for (let number = 0; number < people / 5; number++) {
    await server.call("update_candidate", { candidateId, note: texts[number]!.slice(0, 1500) });
    await server.call("move_candidates", {
      jobId,
      candidateIds: [candidateId],
      stage: number % 2 ? "interview" : "screening",
    });
  }
  await all("update_candidate", { candidateId, note: "One more." });
  await all("get_decision", { jobId, candidateId });
  await all("merge_candidates", { keepId: candidateId, mergeId: candidateIds[1] });

  await all("extract_skills", { text: long });
  const requiredSkills = Array.from({ length: people / 10 }, (_, number) => `Torvane ${number} press`);
  await all("save_job", { jobId: jobIds[1], text: `${inventAdvert(1)}\n${long}`, requiredSkills });
  await all("get_job", { jobId: jobIds[1] });
  await all("score_candidate_fit", { jobId: jobIds[1], candidateId });
  for (let number = people; number < 2 * people; number++) {
    const head = `From: applicant${number}@example.org\nSubject: Application\nContent-Type: text/plain; charset=utf-8`;
    await mailbox.deliver(new TextEncoder().encode(`${head}\n\n${inventResume(number)}`));
  }
  while ((await all("check_mailbox", { jobId })).at(-1)!.remaining! > 0);
  await all("save_job", { jobId, status: "closed" });
  return times;
}

const [usual, large] = [await measure(PEOPLE), await measure(PEOPLE * 10)];
report(`Every page, for ${PEOPLE} people (${PEOPLE * FILES_FOR_EACH} files to list) and for ten times as many`, [
  ["Tool", "Pages", "ms", "Pages at ten times", "ms", "Ratio"],
  ...[...usual].map(([tool, { ms, pages }]) => {
    const tenfold = large.get(tool)!;
    return [tool, pages, ms, tenfold.pages, tenfold.ms, tenfold.ms / ms];
  }),
]);
