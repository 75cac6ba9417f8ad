/** Files on their way into and out of the page. */

export interface ChosenFile {
  /** With its folders, where a folder was given. */
  path: string;
  file: File;
}

export const bytesOf = (base64: string): Uint8Array<ArrayBuffer> =>
  Uint8Array.from(atob(base64), (character) => character.charCodeAt(0));

/** The file as the tools take it. */
export function asDocument({ path, file }: ChosenFile): Promise<{ filename: string; base64: string }> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve({ filename: path, base64: String(reader.result).replace(/^data:(.*,)?/, "") });
    reader.onerror = () => reject(new Error("The file could not be opened. It may have been moved, or be in use."));
    reader.readAsDataURL(file);
  });
}

export function download(name: string, content: BlobPart): void {
  // With its own type, an HTML resume that was opened from this address would run as a page of the app.
  const href = URL.createObjectURL(new Blob([content], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: name.split("/").at(-1) }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** What systems and Office leave in folders. */
export const isLitter = (path: string): boolean => /(^|\/)(\.|~\$|thumbs\.db$|desktop\.ini$)/i.test(path);

export const chosenFiles = (files: FileList | null): ChosenFile[] =>
  [...files ?? []].map((file) => ({ path: file.webkitRelativePath || file.name, file }))
    .filter(({ path }) => !isLitter(path));

async function filesUnder(entry: FileSystemEntry): Promise<ChosenFile[]> {
  if (isLitter(entry.name)) return [];
  if (entry.isFile) {
    const file = await new Promise<File>((resolve, reject) => (entry as FileSystemFileEntry).file(resolve, reject));
    return [{ path: entry.fullPath.slice(1), file }];
  }
  const reader = (entry as FileSystemDirectoryEntry).createReader(), found: ChosenFile[] = [];
  // A browser gives a folder a hundred entries at a time.
  for (;;) {
    const entries = await new Promise<FileSystemEntry[]>((resolve, reject) => reader.readEntries(resolve, reject));
    if (entries.length === 0) return found;
    found.push(...(await Promise.all(entries.map(filesUnder))).flat());
  }
}

export async function droppedFiles({ items, files }: DataTransfer): Promise<ChosenFile[]> {
  const entries = [...items].flatMap((item) => item.webkitGetAsEntry() ?? []);
  return entries.length > 0 ? (await Promise.all(entries.map(filesUnder))).flat() : chosenFiles(files);
}
