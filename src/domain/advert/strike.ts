import { cue } from "./cues.ts";
import { NEVER, PROTECTED, REQUIRED, SEEKING } from "../../vocabulary/advert/cues.ts";

const isSeeking = cue(SEEKING), isRequired = cue(REQUIRED), isNever = cue(NEVER), isProtected = cue(PROTECTED);

/** In "Acme, a payroll firm, is seeking a welder", only what is sought counts. */
export function sought(clause: string): string {
  const seeking = isSeeking(clause), employer = clause.slice(0, seeking?.index);
  const isOfEmployer = seeking && / is (?:\p{Ll}+ly )?$/u.test(employer) && !isRequired(employer);
  return isOfEmployer ? clause.slice(seeking.index + seeking[0].length).trim() : clause;
}

/** A clause without its legal, physical and personal wording. "Must be 21 years of age and hold a CDL" keeps the licence. */
export function lawful(clause: string, { isListed }: { isListed: boolean }): string {
  let kept = clause;
  if (isNever(clause)) {
    // What follows such wording in a longer sentence is more of the same.
    const parts = isListed ? clause.split(/(?=, | and | with | who )/) : [];
    const isPair = parts.length === 2 && parts[1]!.startsWith(" and ");
    const end = isPair ? parts.length : Math.max(0, parts.findIndex((part) => isNever(part)));
    kept = parts.slice(0, end).filter((part) => !isNever(part)).join("");
  }
  // The word before goes too, or "German citizens" would ask for the language.
  for (let trait = isProtected(kept); trait; trait = isProtected(kept)) {
    const before = kept.slice(0, trait.index).replace(
      /(?:\p{Lu}[\p{L}.]{0,20}(?: or | and |\/))?[\p{Lu}\d][\p{L}\d.+]{0,20} $/u,
      "",
    );
    kept = `${before}; ${
      kept.slice(trait.index + trait[0].length).replace(/^(?: of|:) (?:the )?\p{Lu}\p{L}{0,20}/u, "")
    }`;
  }
  return kept;
}
