import { sql } from "kysely";
import { Flag, Header } from "../../domain/score/layout.ts";
import { type App, perApp } from "../shared/app.ts";
import { seeingAll } from "../shared/teams.ts";

/** The lowest byte of the features' flags. SQL counts bytes from 1. */
const FLAGS = sql<Uint8Array | null>`substr(features, ${sql.lit(Header.flags * 4 + 1)}, 1)`;

const knownTo = perApp(() => ({ revision: 0, serials: new Set<number>() }));

/** The serial numbers of those whose score may be too low for how their resume was read. Each is looked at once. */
export async function poorlyReadSerials(app: App): Promise<ReadonlySet<number>> {
  const known = knownTo(app);
  const changes = await seeingAll(() =>
    app.database.db.selectFrom("features").where("revision", ">", known.revision)
      .select(["serial", "revision", FLAGS.as("flags")]).execute()
  );
  for (const { serial, revision, flags } of changes) {
    if (serial > 0 && flags && flags[0]! & Flag.poorlyRead) known.serials.add(serial);
    else known.serials.delete(serial);
    known.revision = Math.max(known.revision, revision);
  }
  return known.serials;
}
