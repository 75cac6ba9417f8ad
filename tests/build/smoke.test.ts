import { resolve } from "node:path";
import { install, scratchFolder } from "../support/shipped.ts";
import { smokeTest } from "../support/smoke.ts";

/** The release workflow sets this to the binary for the system that it runs on. */
const BINARY = Deno.env.get("TALENT_TEST_BINARY");

Deno.test(BINARY ?? "what `deno task install` installs, with its clone deleted", async (t) => {
  await using root = await scratchFolder();
  await smokeTest(t, { program: BINARY ? resolve(BINARY) : await install(root.path) });
});
