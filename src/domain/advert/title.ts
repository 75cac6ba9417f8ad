import type { Taxonomy } from "../taxonomy.ts";
import type { Advert, Requirement } from "./advert.ts";
import { cue } from "./cues.ts";
import type { Sentence } from "./sections.ts";
import { specialtiesOf } from "./title-asks.ts";
import { SEEKING } from "../../vocabulary/advert/cues.ts";

const LONGEST_TITLE = 100, MOST_TITLE_WORDS = 10, MOST_TITLE_PARTS = 4, HEADER_LINES = 4;
/** So many of a family's typical skills must be asked for before they say what the job is. */
const TELLING_SKILLS = 3;
const isSeeking = cue(`${SEEKING}; as`);
const CAPITALISED = /\p{Lu}[\p{L}.+#/-]*(?: (?:of |& |and )?\p{Lu}[\p{L}.+#/-]*){0,5}/u;
const WANTED = /^(.{3,50})(?<! not| is| are| as| when| if) (?:needed|wanted)\b/i;
const END_OF_TITLE = /[,.;!(]| (?:to|who|with|for|in|at|that|located|based) /;

/** The job's title: from a label, the first lines, or a sentence such as "We are hiring a Line Cook". */
export function titleOf(sentences: Sentence[], taxonomy: Taxonomy): string {
  const isShort = ({ text }: Sentence) => text.length <= LONGEST_TITLE && text.split(" ").length <= MOST_TITLE_WORDS;
  const isKnown = (text: string) => taxonomy.readTitle(text).families.length > 0;
  const isSure = (text: string) => isKnown(text) && !taxonomy.readTitle(text).vague;
  const labelled = sentences.find((sentence) => sentence.field === "title" && isShort(sentence))?.text;
  const top = sentences.slice(0, HEADER_LINES), listAt = top.findIndex(({ section }) => section === "required");
  const header = top.slice(0, listAt < 0 ? undefined : listAt)
    .filter((one) =>
      one.section === "opening" && !one.field && isShort(one) && !/[.!?:]$|^\(/.test(one.text) &&
      !isSeeking(one.text) &&
      (!one.isItem || isSure(one.text)) && one.text.split(", ").length <= MOST_TITLE_PARTS
    );
  const sure = header.find(({ text }) => isSure(text)) ?? header.find(({ text }) => isKnown(text));
  const sought = soughtTitles(sentences);
  const [opening] = sentences;
  // "Data Analyst, remote. Looking for..."
  const opener = opening?.section === "opening" && !opening.field
    ? /^[^,.]{3,40}(?=,|\.$)/.exec(opening.text)?.[0]
    : undefined;
  const opensWithTitle = opener !== undefined && opener.split(" ").length <= 4 && !isSeeking(opener) && isSure(opener);
  return labelled ?? sure?.text ?? sought.find(isSure) ?? (opensWithTitle ? opener : undefined) ??
    sought.find(isKnown) ??
    (opening && header[0] === opening ? opening.text : "");
}

function soughtTitles(sentences: Sentence[]): string[] {
  return sentences.slice(0, 40).flatMap(({ text, section }) => {
    const wanted = section === "opening" && WANTED.exec(text)?.[1];
    if (wanted) return wanted;
    const lead = section === "opening" || section === "company" || section === "benefit" ? isSeeking(text) : null;
    if (!lead || (lead[0].toLowerCase() === "as" && lead.index > 0)) return [];
    const rest = text.slice(lead.index + lead[0].length).replace(/^ (?:for )?(?:an?|the|our) /i, "").trim().slice(
      0,
      LONGEST_TITLE,
    );
    const named = rest.split(END_OF_TITLE)[0]!;
    return [CAPITALISED.exec(rest.split(/ (?:to|who|with|at|in) /)[0]!)?.[0].replace(/\.$/, "") ?? named, named];
  });
}

/** The role families of a job: by its title, else by a title in its text, else by the skills that it asks for. */
export function familiesOf(
  title: string,
  { sentences, requirements, taxonomy }: { sentences: Sentence[]; requirements: Requirement[]; taxonomy: Taxonomy },
): Pick<Advert, "familyIds" | "vagueTitle"> {
  const own = taxonomy.readTitle(title);
  if (own.families.length > 0 && !own.vague) {
    return { familyIds: [...new Set([...specialtiesOf(title, taxonomy), ...own.families].map(({ id }) => id))] };
  }

  const skills = requirements.flatMap(({ skillIds }) => skillIds.flatMap((id) => taxonomy.skill(id) ?? []));
  const asked = new Set(skills.filter(({ kind }) => kind !== "trait"));
  const [likeliest] = taxonomy.families
    .map((family) => ({ family, shared: family.typicalSkills.filter((skill) => asked.has(skill)).length }))
    .filter(({ shared }) => shared >= TELLING_SKILLS).sort((a, b) => b.shared - a.shared);
  const inText = soughtTitles(sentences).map((one) => taxonomy.readTitle(one)).find((one) =>
    one.families.length > 0 && !one.vague
  );
  const guesses = [...own.families, ...inText?.families ?? (likeliest ? [likeliest.family] : [])];
  return { familyIds: [...new Set(guesses.map(({ id }) => id))], ...guesses.length > 0 && { vagueTitle: true } };
}
