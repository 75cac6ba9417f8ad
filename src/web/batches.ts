/**
 * Which files go in one import, for the app and for `match`. A covering letter that comes before its resume is reported
 * as a person until that arrives, so files that look like one person's are not parted.
 */

export interface Listed {
  /** With its folders. */
  file: string;
  size: number;
}

/** As many as `import_candidates` takes as uploads. */
export const FILES_PER_CALL = 100;

const wordsOf = (path: string): string[] => [
  ...new Set(path.replace(/\.\w+$/, "").replace(/(?<=\p{Ll})(?=\p{Lu})/gu, " ").toLowerCase().match(/\p{L}+|\d+/gu)),
];

/** By the rarest word that a path shares with another: a name or a number, where "resume" is in many. */
function byPerson<File extends Listed>(files: File[]): File[][] {
  const uses = Map.groupBy(files.flatMap(({ file }) => wordsOf(file)), (word) => word);
  const count = (word: string) => uses.get(word)!.length;
  const rarest = ({ file }: File) =>
    wordsOf(file).filter((word) => count(word) > 1).sort().sort((a, b) => count(a) - count(b))[0] ?? file;
  return [...Map.groupBy(files, rarest).values()];
}

export function batchesOf<File extends Listed>(files: File[], bytesPerCall: number): File[][] {
  const fit = (some: File[]) =>
    some.length <= FILES_PER_CALL && some.reduce((sum, { size }) => sum + size, 0) <= bytesPerCall;
  if (files.length > 0 && fit(files)) return [files];
  // In a last call of two or three, a resume would seem to be alone in its folder, and get any unsigned letter.
  const usual = files.length / Math.ceil(files.length / FILES_PER_CALL);
  const batches: File[][] = [];
  for (const group of byPerson(files).flatMap((group) => fit(group) ? [group] : group.map((file) => [file]))) {
    const last = batches.at(-1);
    if (last && last.length < usual && fit([...last, ...group])) last.push(...group);
    else batches.push(group);
  }
  return batches;
}
