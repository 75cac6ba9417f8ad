const encoder = new TextEncoder();

function write(stream: typeof Deno.stdout, text: string): void {
  try {
    for (let bytes = encoder.encode(text); bytes.length > 0;) bytes = bytes.subarray(stream.writeSync(bytes));
  } catch (error) {
    // A reader that has seen enough, such as `head`, is no failure.
    if (!(error instanceof Deno.errors.BrokenPipe)) throw error;
  }
}

export const print = (text: string): void => write(Deno.stdout, `${text}\n`);
export const printError = (text: string): void => write(Deno.stderr, `${text}\n`);

/** Someone else's text as one inert line: no escape sequence, and no mark that turns the writing direction. */
export function inert(text: string): string {
  return text.replace(/[\p{Cc}\p{Zl}\p{Zp}]/gu, " ").replace(/(?![\u200c\u200d])\p{Cf}/gu, "").replace(/ +/g, " ")
    .trim();
}

export const canAsk = (): boolean => Deno.stdin.isTerminal() && Deno.stderr.isTerminal();

/** Asks on stderr, so that the result on stdout can still be piped. The end of input is an empty answer. */
export async function askLine(question: string): Promise<string> {
  write(Deno.stderr, `${question} `);
  const line = new Uint8Array(4096);
  return new TextDecoder().decode(line.subarray(0, await Deno.stdin.read(line) ?? 0)).trim();
}

export const confirm = async (question: string): Promise<boolean> =>
  /^y(?:es)?$/i.test(await askLine(`${question} [y/N]`));

export const counted = (count: number, one: string, many = `${one}s`): string => `${count} ${count === 1 ? one : many}`;
