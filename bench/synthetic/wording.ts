/** What the invented resumes and adverts are made of. Every person, employer and product in them is fictional. */
import { builtInTaxonomy } from "../../src/domain/build-taxonomy.ts";
import type { RoleFamily } from "../../src/domain/titles/role-family.ts";
import EVERYDAY_WORDS from "../../src/vocabulary/mentions/everyday-words.ts";
import { Random } from "./random.ts";

const list = (text: string) => text.trim().split(/\s*[;\n]\s*/);

export const FIRST_NAMES = list(`Maria; James; Aisha; Wei; Priya; Daniel; Sofia; Omar; Hannah; Luis; Grace; Tomasz
  Yuki; Kwame; Elena; Noah; Fatima; Liam; Inés; Ravi; Chloe; Mateo; Ingrid; Samuel; Zoë; Andre; Mei; Jonas; Nadia`);
export const PLACES = list(`Denver, CO; Austin, TX; Chicago, IL; Phoenix, AZ; Atlanta, GA; Boulder, CO; Seattle, WA
  Houston, TX; Columbus, OH; Boston, MA; Miami, FL; Portland, OR; Toronto, Canada; Leeds, UK; Dublin, Ireland`);
export const MONTHS = list("January; February; March; April; May; June; July; August; September; October; November");
export const DEGREES = list(`Bachelor of Science; Bachelor of Arts; Associate of Applied Science; Master of Science
  High School Diploma; Master of Business Administration; Doctor of Philosophy`);
export const FIRMS = list("Inc.; LLC; Group; Partners; Services; Holdings; Ltd; Associates; Company");
export const VERBS = list(`Managed; Led; Prepared; Maintained; Developed; Coordinated; Reviewed; Improved; Supported
  Handled; Organised; Introduced; Monitored; Planned; Documented; Delivered; Oversaw; Streamlined; Rebuilt; Checked`);
export const OUTCOMES = list(`which cut delays by; raising output by; and lowered costs by; with errors down by
  so that complaints fell by; and beat the yearly target by; which shortened the backlog by`);
const QUALITIES = list(`weekly; regional; monthly; internal; seasonal; urgent; outbound; overnight; statutory; shared
  quarterly; onsite; confidential; incoming; annual; municipal; bulk; specialist; overseas; routine`);
const THINGS = list(`handovers; renewals; rotas; walkthroughs; submissions; referrals; briefings; allocations; returns
  escalations; tenders; callouts; inspections; bookings; transfers; registers; enquiries; rollouts; appeals; permits`);
const SYLLABLES = list(
  "ba; cor; del; fen; gar; hol; ix; jun; kel; lor; mar; nov; or; pel; quin; ros; sel; tor; ul; van",
);

const fixed = new Random(0);
const capital = (word: string) => word[0]!.toUpperCase() + word.slice(1);
/** The long tail of a real pool: surnames, employers, schools and products that no vocabulary lists. */
export const NAMES = fixed.some(60_000, () => capital(fixed.some(4, () => fixed.pick(SYLLABLES)).join("")));
const EVERYDAY = EVERYDAY_WORDS.trim().split(/\s+/);
const JOINTS = list("and; for; of; the; with; to; in; across; on; and the; for the; of all");

const taxonomy = builtInTaxonomy();
/** Favoured in this order, so that a few trades have thousands of people, as in a real pool. */
export const TRADES = fixed.shuffled(taxonomy.families.filter(({ typicalSkills }) => typicalSkills.length >= 5));
const SKILLS = fixed.shuffled(taxonomy.skills);
const BY_CATEGORY = Map.groupBy(SKILLS, ({ category }) => category);

export const neighbourOf = (trade: RoleFamily, random: Random): RoleFamily =>
  taxonomy.family(random.pick([trade.id, ...trade.neighbours]))!;

/** Most often one of the trade's own skills or one like them, and sometimes any at all. */
export function skillOf({ typicalSkills }: RoleFamily, random: Random): string {
  const share = random.share();
  if (share > 0.85 || typicalSkills.length === 0) return random.favour(SKILLS).displayName;
  const typical = random.pick(typicalSkills);
  return (share < 0.45 ? typical : random.favour(BY_CATEGORY.get(typical.category)!)).displayName;
}

/** One of the trade's forty products and duties that the taxonomy does not know, so that only the text can show it. */
export function phraseOf({ index }: RoleFamily, random: Random): string {
  const own = new Random(index * 40 + Math.floor(41 ** random.share()));
  return own.share() < 0.4 ? own.pick(NAMES) : `${own.pick(QUALITIES)} ${own.pick(THINGS)}`;
}

export function prose(random: Random, pairs: number): string {
  const pair = () => `${random.pick(JOINTS)} ${random.pick(EVERYDAY)} ${random.pick(EVERYDAY)}`;
  return Array.from({ length: pairs }, pair).join(" ");
}
