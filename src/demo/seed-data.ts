import { FICTION_NOTICE, type SampleResume } from "./samples.ts";
import { BUSINESS } from "./seed/business.ts";
import { CARE_AND_TEACHING } from "./seed/care-and-teaching.ts";
import type { Applicant, Opening } from "./seed/opening.ts";
import { TECHNOLOGY } from "./seed/technology.ts";
import { TRADES_AND_SERVICE } from "./seed/trades-and-service.ts";

const slug = (name: string): string =>
  name.normalize("NFD").toLowerCase().replace(/[^a-z -]/g, "").replaceAll(" ", "-");

const bullets = (items: readonly string[]): string => items.map((item) => `- ${item}`).join("\n");

function advert({ title, place, arrangement, about, required, preferred }: Opening): string {
  return [
    `${title}\nLocation: ${place} (${arrangement})`,
    `About us\n${about} This job is a fictional sample.`,
    `Requirements\n${bullets(required)}`,
    `Nice to have\n${bullets(preferred)}\n`,
  ].join("\n\n");
}

function resume({ name, place, roles, education, skills, certifications }: Applicant): SampleResume {
  const history = roles.map(([title, employer, dates, work]) => `${title}, ${employer}\n${dates}\n- ${work}`);
  const sections = [
    `${name}\n${place} | ${slug(name).replaceAll("-", ".")}@example.com`,
    `Experience\n${history.join("\n\n")}`,
    `Education\n${education}`,
    certifications && `Certifications\n${certifications}`,
    `Skills\n${skills}`,
    `Note\n${FICTION_NOTICE}\n`,
  ];
  return { filename: `${slug(name)}.txt`, text: sections.filter(Boolean).join("\n\n") };
}

/** What `talent-mcp seed` adds. Import the resumes as of `SAMPLES_AS_OF`. */
export const SEED: { advert: string; resumes: SampleResume[] }[] = [
  ...CARE_AND_TEACHING,
  ...BUSINESS,
  ...TECHNOLOGY,
  ...TRADES_AND_SERVICE,
].map((opening) => ({ advert: advert(opening), resumes: opening.applicants.map(resume) }));
