import type { Advert } from "../../advert/advert.ts";
import { quote } from "../evidence.ts";
import { Header } from "../layout.ts";
import { isJuniorPost, levelByTitles, levelOf, RUNGS } from "../level.ts";
import { type ScoreComponent, transferNote } from "./component.ts";

const WEIGHT = 5, FOR_JUNIOR_POST = 15;
const ASSUMED = 0.5;
const PER_RUNG_BELOW = 0.35, PER_RUNG_ABOVE = 0.25;
/** For a junior post, each rung that a title is above the middle of a career. Years alone would stand for age. */
const PER_RUNG_OF_TITLE = 0.45;

/** Nobody is too junior for the first rung. */
const isOpenToAll = ({ seniority, penaliseOverqualified }: Advert) => seniority === "intern" && !penaliseOverqualified;
const mindsHighTitles = (advert: Advert) => isJuniorPost(advert) && advert.penaliseOverqualified !== false;

/** How near the person's level is to the job's. */
export const seniority: ScoreComponent = {
  weight: (advert) => !advert.seniority ? 0 : mindsHighTitles(advert) ? FOR_JUNIOR_POST : WEIGHT,

  scoring(advert, { career }) {
    const asked = RUNGS[advert.seniority!], whenUnknown = isOpenToAll(advert) ? 1 : ASSUMED;
    const perRungAbove = advert.penaliseOverqualified ? PER_RUNG_ABOVE : 0;
    const perRungOfTitle = mindsHighTitles(advert) ? PER_RUNG_OF_TITLE : 0;
    return (words, at) => {
      const rung = words[at + Header.level]!, below = asked - rung;
      if (rung === 0) return whenUnknown;
      const distance = below > 0 ? below * PER_RUNG_BELOW : -below * perRungAbove;
      const byTitle = Math.max(0, words[at + Header.titleLevel]! - RUNGS.mid) * perRungOfTitle;
      return Math.max(0, 1 - distance - byTitle) * career.transfer;
    };
  },

  atMost: ({ transfer }, advert) => Math.max(transfer, isOpenToAll(advert) ? 1 : ASSUMED),

  known: ({ advert, words }) => words[Header.level] || isOpenToAll(advert) ? 1 : 0,

  explain(explained) {
    const { advert, resume, words } = explained;
    const isHighTitle = mindsHighTitles(advert) && words[Header.titleLevel]! > RUNGS.mid;
    const level = isHighTitle ? levelByTitles(resume.reading) : levelOf(resume.reading);
    if (!level || !advert.seniority) return { reason: "at_level", detail: "The job is open to beginners." };
    const above = RUNGS[level.seniority] - RUNGS[advert.seniority];
    const source = level.role === undefined ? "years of work" : "title";
    const cost = above > 0 && !advert.penaliseOverqualified && !isHighTitle ? " Being above it costs nothing." : "";
    return {
      reason: above === 0 ? "at_level" : above > 0 ? "above_level" : "below_level",
      detail: `The level is ${level.seniority} by ${source}; the job's is ${advert.seniority}.${cost}` +
        transferNote(explained),
      evidence: level.role === undefined
        ? explained.roleEvidence
        : quote(resume, resume.reading.roles[level.role]?.span),
    };
  },

  unknown: "Neither titles nor dates show a level",
};
