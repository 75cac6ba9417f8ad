import { join } from "node:path";
import { sql } from "kysely";
import { names, nurse, NURSE_ADVERT } from "./people.ts";
import { ACCEPT, startTalent } from "./talent.ts";

/** Every value that belongs to the person to be erased has this in it. */
export const MARK = /quillfeather/i;
export const HER_RESUME = nurse("Ysolde Quillfeather", {
  work: "Ventilator management at Quillfeathershire Infirmary.",
});

async function* filesIn(folder) {
  for await (const { name, isDirectory } of Deno.readDir(folder)) {
    if (isDirectory) yield* filesIn(join(folder, name));
    else yield join(folder, name);
  }
}

/** The files and Postgres tables in which the mark is to be found. */
export async function placesWithMark({ database, env, results }) {
  const places = [];
  // Another process reads them, because closing a file here would drop the locks that SQLite holds on it.
  for (
    const path of [...await Array.fromAsync(filesIn(env.TALENT_DATA_DIR)), ...await Array.fromAsync(filesIn(results))]
  ) {
    const { stdout } = await new Deno.Command(Deno.execPath(), {
      args: ["eval", "await (await Deno.open(Deno.args[0])).readable.pipeTo(Deno.stdout.writable)", path],
    }).output();
    if (MARK.test(Buffer.from(stdout).toString("latin1"))) places.push(path);
  }
  if (database.kind !== "postgres") return places;
  for (const { name } of await database.db.introspection.getTables()) {
    const { rows } = await sql`select t::text as row from ${sql.table(name)} t`.execute(database.db);
    if (rows.some(({ row }) => MARK.test(row))) places.push(name);
  }
  return places;
}

/** She is in every place where the product keeps something. */
export async function withHerEverywhere(env = {}) {
  const talent = await startTalent({ answer: ACCEPT, env });
  const { job: { id: jobId } } = await talent.call("save_job", { text: NURSE_ADVERT });
  const others = await talent.importTexts(names(40).map((name) => nurse(name)), { jobId });
  await talent.drop("Quillfeather CV.txt", HER_RESUME);
  await talent.drop(
    "export.csv",
    "Name,Email,Race,Hobby\nYsolde Quillfeather,ysolde.quillfeather@example.com,Quillfeatherish,Quillfeathering\nZed Other,z@example.com,,\n",
  );
  const { results: [{ candidateId }] } = await talent.call("import_candidates", { path: ".", jobId });
  const [mergeId] = await talent.importTexts([nurse("Y. Quillfeather", { contact: "yq@quillfeather.example" })], {
    jobId,
  });
  await talent.call("save_match_result", { candidateId: mergeId, jobId });
  await talent.call("merge_candidates", { keepId: candidateId, mergeId });
  await talent.call("update_candidate", {
    candidateId,
    note: "Quillfeather rang",
    tags: ["quillfeather"],
    location: "Quillfeatherton",
  });
  await talent.call("bulk_score_shortlist", { jobId, candidateIds: [candidateId, ...others] });
  for (const id of [others[0], candidateId]) {
    await talent.call("save_match_result", {
      candidateId: id,
      jobId,
      summary: id === candidateId ? "Quillfeather is strong" : "Fine",
    });
    await talent.call("send_match_notification", { candidateId: id, jobId });
  }
  await talent.call("export_shortlist", { jobId, format: "html" });
  await talent.call("reject_candidate", { candidateId, jobId, reason: "Quillfeather moved away" });
  return Object.assign(talent, { jobId, candidateId, others });
}
