import { compatibleNames, nameKey, nameWords } from "../people/names.ts";
import { keySet } from "../resume/wording.ts";
import { LETTER_FILE_WORDS, RESUME_FILE_WORDS } from "../../vocabulary/mail.ts";

/** A file with the name key of whoever wrote it. */
export interface Signed {
  file: string;
  name: string;
}

export interface Owned extends Signed {
  candidateId: string;
}

const KIND_WORDS = keySet(`${RESUME_FILE_WORDS}; ${LETTER_FILE_WORDS}`);

const folderOf = (file: string): string => file.slice(0, file.lastIndexOf("/") + 1);

/** "NoraQuill_CV.pdf" and "Cover letter - Nora Quill.docx" have the same. A browser's " (2)" only counts downloads. */
function stemOf(file: string): string {
  const name = file.slice(folderOf(file).length).replace(/(?: ?\(\d+\))?\.\w+$/, "").replace(
    /(?<=\p{Ll})(?=\p{Lu})/gu,
    " ",
  );
  return nameKey(name).split(" ").filter((word) => !KIND_WORDS.has(word)).join(" ");
}

export const hasFullName = ({ name }: Signed): boolean => name.includes(" ");

/** A quick test for the letters whose owner these resumes may change. */
export function bearsOn(resumes: readonly Signed[]): (letter: Signed) => boolean {
  const words = new Set(resumes.flatMap(({ name }) => nameWords(name)));
  const folders = new Set(resumes.map(({ file }) => folderOf(file)));
  return (letter) =>
    hasFullName(letter) ? nameWords(letter.name).some((word) => words.has(word)) : folders.has(folderOf(letter.file));
}

/**
 * Whose resume a letter without contacts came with: the one person who has the name under it, or whose file is named
 * like it or shares its folder. Where two could have written it, nobody.
 */
export function letterOwner(
  letter: Signed,
  resumes: readonly Owned[],
): string | undefined {
  const possible = resumes.filter(({ name }) => !letter.name || compatibleNames(letter.name, name));
  const [folder, stem] = [folderOf(letter.file), stemOf(letter.file)];
  const beside = possible.filter(({ file }) => folderOf(file) === folder);
  const isAlone = resumes.filter(({ file }) => folderOf(file) === folder).length === beside.length;
  const choices = [
    beside.filter(({ file }) => stem !== "" && stemOf(file) === stem),
    hasFullName(letter) || (isAlone && (folder || letter.name)) ? beside : [],
    hasFullName(letter) ? possible : [],
  ];
  const owners = new Set(choices.find(({ length }) => length > 0)?.map(({ candidateId }) => candidateId));
  return owners.size === 1 ? [...owners][0] : undefined;
}
