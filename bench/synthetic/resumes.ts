import type { RoleFamily } from "../../src/domain/titles/role-family.ts";
import { Random } from "./random.ts";
import * as words from "./wording.ts";

export const AS_OF = "2026-03-31";

const DATE_STYLES: ((year: number, month: number) => string)[] = [
  (year, month) => `${words.MONTHS[month]} ${year}`,
  (year, month) => `${words.MONTHS[month]!.slice(0, 3)} ${year}`,
  (year, month) => `${String(month + 1).padStart(2, "0")}/${year}`,
  (year) => String(year),
];

function duty(trade: RoleFamily, random: Random): string {
  const subject = random.pick([words.skillOf, words.skillOf, words.phraseOf])(trade, random);
  const ending = random.pick([
    () => `, ${random.pick(words.OUTCOMES)} ${random.between(3, 60)}%`,
    () => ` using ${words.skillOf(trade, random)}`,
    () => ` for ${random.favour(words.NAMES)}`,
    () => "",
  ])();
  return `${random.pick(words.VERBS)} ${subject} ${words.prose(random, random.between(1, 5))}${ending}.`;
}

function career(trade: RoleFamily, random: Random): { roles: string[]; began: number } {
  const [date, bullet] = [random.pick(DATE_STYLES), random.pick(["• ", "- ", ""])];
  const layout = random.pick([
    "{title}, {employer}\n{dates}",
    "{dates}\n{title}\n{employer}",
    "{title} | {employer} | {dates}",
  ]);
  let year = 2026, end = "Present";
  const roles = Array.from({ length: random.between(2, 8) }, () => {
    const drift = random.share();
    const held = drift < 0.6 ? trade : drift < 0.9 ? words.neighbourOf(trade, random) : random.pick(words.TRADES);
    const start = date(year -= random.between(1, 4), random.between(0, 10));
    const heading = layout.replace(
      "{title}",
      random.pick(["", "", "", "Senior ", "Lead ", "Junior "]) + held.displayName,
    )
      .replace("{employer}", `${random.favour(words.NAMES)} ${random.pick(words.FIRMS)}`)
      .replace("{dates}", `${start} - ${end}`);
    end = start;
    return [heading, ...random.some(random.between(4, 14), () => bullet + duty(held, random))].join("\n");
  });
  return { roles, began: year };
}

/** The resume with this number: about 6,000 characters, and from 2,000 to 11,000. No two are the same person. */
export function inventResume(number: number): string {
  const random = new Random(number), trade = random.favour(words.TRADES);
  const [first, last] = [random.pick(words.FIRST_NAMES), random.pick(words.NAMES)];
  const { roles, began } = career(trade, random);
  const section = (headings: string[], body: string) => `${random.pick(headings)}\n${body}`;
  return [
    `${first} ${last}\n${last.toLowerCase()}${number}@example.com | ${random.favour(words.PLACES)}`,
    section(["Summary", "PROFILE"], `${trade.displayName}. ${random.some(3, () => duty(trade, random)).join(" ")}`),
    section(["Experience", "WORK HISTORY", "Professional Experience"], roles.join("\n\n")),
    section(
      ["Education", "EDUCATION"],
      `${random.favour(words.DEGREES)}, ${random.favour(words.NAMES)} College, ${began}`,
    ),
    section(
      ["Skills", "KEY SKILLS"],
      random.some(random.between(6, 30), () => words.skillOf(trade, random)).join(", "),
    ),
  ].join("\n\n");
}
