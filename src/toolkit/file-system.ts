import { basename, dirname, join, resolve } from "node:path";

/**
 * A path with its links resolved. Windows cannot do this on some virtual drives, such as a RAM disk or a mounted cloud
 * folder, so there the links are followed one by one.
 * @throws as `Deno.stat` does, for what is not there.
 */
export async function realPath(path: string): Promise<string> {
  const real = await Deno.realPath(path).catch(() => undefined);
  if (real !== undefined) return real;
  // This also refuses a circle of links.
  await Deno.stat(path);
  const absolute = resolve(path);
  if (dirname(absolute) === absolute) return absolute;
  const parent = await realPath(dirname(absolute));
  const found = join(parent, basename(absolute));
  return (await Deno.lstat(found)).isSymlink ? await realPath(resolve(parent, await Deno.readLink(found))) : found;
}

/** Whether Windows refused a rename because a program has the old file open: "access denied" or "sharing violation". */
export const isOpenElsewhere = (error: unknown): boolean => /\(os error (?:5|32)\).*\brename\b/.test(String(error));
