import type { Importance } from "../../domain/advert/advert.ts";
import type { RequirementFit } from "../../domain/score/fit.ts";
import type { Shortlist, ShortlistEntry } from "../shortlist.ts";

/** The importance is missing where a chat host gave the app a ranking and refused it the job. */
export interface Criterion {
  label: string;
  importance?: Importance;
}
export type Finding = Omit<RequirementFit, "importance"> & Criterion;

export interface Entry extends Omit<ShortlistEntry, "requirements"> {
  requirements: Finding[];
  /** Only what `rank_candidates` says is known: no components, no evidence, and not every requirement. */
  brief?: boolean;
}

/** A shortlist, or as much of one as the app has been given. */
export interface View extends Omit<Shortlist, "job" | "entries"> {
  job: Omit<Shortlist["job"], "requirements"> & { requirements: Criterion[] };
  entries: Entry[];
  /** Identities have been taken out, so there is nothing for a switch to hide. */
  blind?: boolean;
}
