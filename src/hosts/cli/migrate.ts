import { connectDatabase, FOR_MIGRATING, upgrade } from "../open-app.ts";
import { readSettings } from "../settings.ts";
import { counted, print } from "./terminal.ts";
import { parseFlags } from "./usage.ts";

export async function run(args: string[]): Promise<number> {
  parseFlags(args, {});
  const settings = readSettings(Deno.env.toObject());
  const database = await connectDatabase(settings, FOR_MIGRATING);
  try {
    const applied = await upgrade(database, settings);
    print(
      applied.length > 0
        ? `Applied ${counted(applied.length, "migration")}: ${applied.join(", ")}.`
        : "The database is up to date.",
    );
    return 0;
  } finally {
    await database.close();
  }
}
