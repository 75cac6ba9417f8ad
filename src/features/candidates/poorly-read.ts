import type { Warning } from "../../domain/document.ts";
import { type App, perApp } from "../shared/app.ts";
import { seeingAll } from "../shared/teams.ts";

/** Hidden text is a warning too, but it means that we read more than a person would, not less. */
const SIGNS: Warning["code"][] = ["ocr", "not_a_resume", "language_not_covered", "no_dated_roles", "partly_read"];

const knownTo = perApp(() => ({ revision: 0, serials: new Set<number>() }));

/** The serial numbers of those whose score may be too low for how their resume was read. Each reading is looked at once. */
export async function poorlyReadSerials(app: App): Promise<ReadonlySet<number>> {
  const known = knownTo(app);
  const changes = await seeingAll(() =>
    app.database.db.selectFrom("features").where("revision", ">", known.revision)
      .leftJoin("candidates", "candidates.serial", "features.serial")
      .leftJoin(
        "readings",
        (join) => join.onRef("candidate_id", "=", "candidates.id").on("reading", "like", '%"warnings":[{%'),
      )
      .select(["features.serial", "revision", "reading"]).execute()
  );
  for (const { serial, revision, reading } of changes) {
    const warnings: Warning[] = reading ? JSON.parse(reading).warnings : [];
    if (warnings.some(({ code }) => SIGNS.includes(code))) known.serials.add(serial);
    else known.serials.delete(serial);
    known.revision = Math.max(known.revision, revision);
  }
  return known.serials;
}
