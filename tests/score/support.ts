// Everyone here is fictional.
import { readAdvert } from "../../src/domain/advert/read-advert.ts";
import { builtInTaxonomy } from "../../src/domain/build-taxonomy.ts";
import { explainFit } from "../../src/domain/score/explain.ts";
import { readResume } from "../../src/domain/resume/read-resume.ts";

export const taxonomy = builtInTaxonomy();

export const jobOf = (text, corrections?) => ({ advert: readAdvert(text, { taxonomy, corrections }), taxonomy });
export const resumeOf = (text, asOf = "2026-03-31") => ({
  text,
  reading: readResume({ text }, { taxonomy, asOf, today: asOf }),
});
export const fitOf = (text, job) => explainFit(resumeOf(text), job);
export const totalOf = (text, job) => fitOf(text, job).total;
export const componentOf = (fit, name) => fit.components.find((component) => component.name === name);
export const requirementOf = (fit, label) => fit.requirements.find((requirement) => requirement.label.includes(label));

export const advertText = (title, required, rest = "") =>
  `${title}\n\nRequirements\n${required.map((item) => `- ${item}\n`).join("")}\n${rest}`;

export function resumeText(
  { name = "Noor Vance", place = "", title = "", dates = "Mar 2018 - Feb 2025", work = "", earlier = "", rest = "" },
) {
  return `${name}\n${name.toLowerCase().replace(/\W+/g, ".")}@example.com\n${place}\n\n` +
    `Experience\n${title}, Quillfield Ltd\n${dates}\n${work}\n\n${earlier}\n\n${rest}\n`;
}
