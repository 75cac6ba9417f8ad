import { dirname, extname, join } from "node:path";
import { docxOf } from "./docx.ts";
import { pdfOf } from "./pdf.ts";
import { FICTION_NOTICE } from "./samples.ts";
import { ADVERT } from "./ward/advert.ts";
import { PARTIAL_FITS } from "./ward/partial.ts";
import { STRONG_FITS } from "./ward/strong.ts";
import { WEAK_FITS } from "./ward/weak.ts";

const WRITERS: Record<string, (text: string) => Uint8Array> = { ".pdf": pdfOf, ".docx": docxOf };
const plainText = (text: string): Uint8Array => new TextEncoder().encode(text);

/** Writes the demo as real files under `folder`. They are kept as source, so a bundle or a binary carries them too. */
export async function writeDemo(folder: string): Promise<{ advertFile: string; resumeDirectory: string }> {
  const [advertFile, resumeDirectory] = [join(folder, "advert.txt"), join(folder, "applicants")];
  await Promise.all([...STRONG_FITS, ...PARTIAL_FITS, ...WEAK_FITS].map(async ({ filename, text }) => {
    const path = join(resumeDirectory, filename);
    const write = WRITERS[extname(filename)] ?? plainText;
    await Deno.mkdir(dirname(path), { recursive: true });
    await Deno.writeFile(path, write(`${text}\n\nNote\n${FICTION_NOTICE}\n`));
  }));
  await Deno.writeTextFile(advertFile, ADVERT);
  return { advertFile, resumeDirectory };
}
