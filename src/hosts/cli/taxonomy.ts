import { readVocabulary } from "../../app/vocabulary-files.ts";
import { SCOPES } from "../../tools/scopes.ts";
import { operate } from "./operate.ts";
import { counted, print } from "./terminal.ts";
import { parseFlags, UsageError } from "./usage.ts";

export function run(args: string[]): Promise<number> {
  const { values: { replace }, positionals: [action, path] } = parseFlags(args, { replace: { type: "boolean" } }, {
    positionals: 2,
  });
  if (action !== "import" || !path) throw new UsageError("The taxonomy command is: talent-mcp taxonomy import PATH");
  return operate("taxonomy import", async ({ app, call }) => {
    call.require(SCOPES.writeJobs);
    const added = await readVocabulary(path, app.desk.reader);
    await call.write((db) => app.skills.addVocabulary(db, { added, replace }));
    print(
      `Imported ${counted(added.skills.length, "skill")} and ${
        counted(added.roles.length, "role family", "role families")
      }.`,
    );
    const { jobs, candidates } = await app.skills.rereadStored();
    print(`Read ${counted(jobs, "advert")} and ${counted(candidates, "profile")} again. Corrections were kept.`);
    return 0;
  });
}
