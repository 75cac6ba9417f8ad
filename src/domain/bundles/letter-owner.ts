import { compatibleNames, nameKey } from "../people/names.ts";
import { keySet } from "../resume/wording.ts";
import { LETTER_FILE_WORDS, RESUME_FILE_WORDS } from "../../vocabulary/mail.ts";

/** A file with the name key of whoever wrote it. */
export interface Signed {
  file: string;
  name: string;
}

const KIND_WORDS = keySet(`${RESUME_FILE_WORDS}; ${LETTER_FILE_WORDS}`);

const folderOf = (file: string): string => file.slice(0, file.lastIndexOf("/") + 1);

/** "NoraQuill_CV.pdf" and "Cover letter - Nora Quill.docx" have the same. */
function stemOf(file: string): string {
  const name = file.slice(folderOf(file).length).replace(/\.\w+$/, "").replace(/(?<=\p{Ll})(?=\p{Lu})/gu, " ");
  return nameKey(name).split(" ").filter((word) => !KIND_WORDS.has(word)).join(" ");
}

/**
 * Whose resume a letter without contacts came with: the one person who has the name under it, or whose file is named
 * like it or shares its folder. Where two could have written it, nobody.
 */
export function letterOwner(
  letter: Signed,
  resumes: readonly (Signed & { candidateId: string })[],
): string | undefined {
  const possible = resumes.filter(({ name }) => !letter.name || compatibleNames(letter.name, name));
  const [folder, stem] = [folderOf(letter.file), stemOf(letter.file)];
  const beside = possible.filter(({ file }) => folderOf(file) === folder);
  const isAlone = resumes.every((resume) => folderOf(resume.file) !== folder || beside.includes(resume));
  const choices = [
    beside.filter(({ file }) => stem !== "" && stemOf(file) === stem),
    letter.name.includes(" ") || (isAlone && (folder || letter.name)) ? beside : [],
    letter.name.includes(" ") ? possible : [],
  ];
  const owners = new Set(choices.find(({ length }) => length > 0)?.map(({ candidateId }) => candidateId));
  return owners.size === 1 ? [...owners][0] : undefined;
}
