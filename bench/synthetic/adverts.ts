import { Random } from "./random.ts";
import * as words from "./wording.ts";

/** The advert with this number, for one of the common trades. Besides skills it asks for four or five phrases. */
export function inventAdvert(number: number): string {
  const random = new Random(-1 - number), trade = words.TRADES[number % 12]!;
  const [skill, phrase] = [() => words.skillOf(trade, random), () => words.phraseOf(trade, random)];
  const duty = () => `- ${random.pick(["Own", "Run", "Plan", "Improve"])} ${skill()} ${words.prose(random, 3)}`;
  return [
    random.pick(["", "Senior "]) + trade.displayName,
    `Location: ${random.favour(words.PLACES)}`,
    "\nAbout us",
    `${random.pick(words.NAMES)} Group is known ${words.prose(random, 14)}. We are proud ${words.prose(random, 10)}.`,
    "\nResponsibilities",
    ...random.some(6, duty),
    "\nRequirements",
    `- ${random.between(2, 7)}+ years of experience, and a bachelor's degree`,
    ...random.some(4, () => `- Sound knowledge of ${skill()} ${random.pick(["and", "or"])} ${skill()}`),
    ...random.some(3, () => `- Experience with ${phrase()}`),
    "\nPreferred",
    ...random.some(2, () => `- Experience with ${phrase()}`),
    `- Familiarity with ${skill()}`,
    "\nBenefits",
    "Paid leave, a pension and a yearly bonus. We welcome applications from everyone.",
  ].join("\n");
}
