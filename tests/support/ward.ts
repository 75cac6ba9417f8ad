/** The demo's vacancy with 120 applicants, which one test works through an agent and another in the app. */
import { PARTIAL_FITS } from "../../src/demo/ward/partial.ts";
import { STRONG_FITS } from "../../src/demo/ward/strong.ts";
import { WEAK_FITS } from "../../src/demo/ward/weak.ts";
import { makeDocx, makePdf } from "./files.ts";
import { emailOf, names } from "./people.ts";

export { ADVERT } from "../../src/demo/ward/advert.ts";

const CAREERS = [...STRONG_FITS, ...PARTIAL_FITS, ...WEAK_FITS];
const FORMATS = [["pdf", makePdf], ["docx", makeDocx], ["txt", String]];

export const PEOPLE = names(120);

/** Each applicant's file, as its name and its content. */
export const resumeFiles = () =>
  PEOPLE.map((name, i) => {
    const [extension, make] = FORMATS[i % FORMATS.length], { text } = CAREERS[i % CAREERS.length];
    const career = text.slice(text.indexOf("\n\n")).replaceAll("•", "-");
    return [`${name} resume.${extension}`, make(`${name}\nPortland, OR | ${emailOf(name)}${career}`)];
  });
