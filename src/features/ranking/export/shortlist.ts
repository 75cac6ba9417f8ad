import type { Importance } from "../../../domain/advert/advert.ts";
import type { Warning } from "../../../domain/document.ts";
import type { Fit } from "../../../domain/score/fit.ts";
import type { Opinion } from "../../shared/shapes.ts";

export interface ShortlistEntry extends Fit {
  rank: number;
  candidateId: string;
  name?: string;
  /** What stands in for a name where none was read. */
  knownAs?: string;
  email?: string;
  phone?: string;
  location?: string;
  /** The latest job title, and where it was held. */
  title?: string;
  employer?: string;
  experienceMonths?: number;
  stage?: string;
  file?: string;
  /** More that a blind export must take out of quotations: earlier employers, schools, other names. Never shown. */
  identifying?: string[];
  warnings: Warning[];
  /** There are no reviews here: a file could not hide them from a manager who has yet to give theirs. */
  opinion?: Opinion;
}

/** What every export of a ranking is made from. */
export interface Shortlist {
  job: {
    id: string;
    /** See `jobMark`. A manager's answers carry it back. */
    mark?: string;
    title: string;
    location?: string;
    requirements: { label: string; importance: Importance }[];
  };
  /** How many were ranked; `entries` holds the best of them. */
  totalMatches: number;
  entries: ShortlistEntry[];
  unreadable: { file: string; error: string; message: string }[];
  /** How they were chosen, in words. */
  filter: string;
  madeAt: string;
  /** Of the parser, taxonomy and scorer. */
  versions: string;
}

export interface ShownEntry extends Omit<ShortlistEntry, "identifying"> {
  /** Each text that points to the person, and what stands in its place while names are hidden. */
  withheld?: [text: string, instead: string][];
  /** Only what `rank_candidates` says is known: no quotes, no parts of the score, and perhaps not every criterion. */
  isBrief?: boolean;
}

/** What the exported page is handed, and what the view in chat gathers. */
export interface Shown extends Pick<Shortlist, "totalMatches" | "unreadable"> {
  job: Omit<Shortlist["job"], "requirements">;
  entries: ShownEntry[];
  filter?: string;
  madeAt?: string;
  madeBy: string;
  /** Identities were taken out of the file, so there is nothing for a switch to hide. */
  blind?: boolean;
}

export const EXPORT_FORMATS = ["html", "csv", "xlsx"] as const;
export type ExportFormat = typeof EXPORT_FORMATS[number];

/** How many people an export holds unless it is asked for more, and at most. */
export const USUAL_SHORTLIST = 200;
export const LONGEST_SHORTLIST = 2000;
