/** The entry of a reading process, for OCR and for Word 97 files. `child-process.ts` describes the exchange. */
import type { Format } from "./format.ts";
import { failure, type Outcome, type Reading } from "./job.ts";

function send(text: string): void {
  const bytes = new TextEncoder().encode(text);
  for (let sent = 0; sent < bytes.length;) sent += Deno.stdout.writeSync(bytes.subarray(sent));
}

async function read(format: Format): Promise<Reading> {
  const bytes = await new Response(Deno.stdin.readable).bytes();
  if (format === "doc") return await (await import("./office/doc.ts")).readDoc(bytes);
  return await (await import("./ocr/read-scan.ts")).readScan(bytes, { format, onAttempt: () => send("\n") });
}

const outcome: Outcome<Reading> = await read(Deno.args.at(-1) as Format).then((value) => ({ value }), failure);
send(`\n${JSON.stringify(outcome)}`);
Deno.exit(0);
