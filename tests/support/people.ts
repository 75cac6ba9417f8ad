// Everyone here is fictional.

export const NURSE_ADVERT = `ICU Nurse
Denver, CO

Requirements
- Ventilator management
- Active RN license
- ACLS

Nice to have
- Wound care
`;

export const ENGINEER_ADVERT = "Backend Engineer\nBerlin, Germany\n\nRequirements\n- Python\n- PostgreSQL\n";

export const emailOf = (name) => `${name.toLowerCase().replace(/[^a-z0-9]+/g, ".")}@example.com`;

/** A small resume with one role. */
export function resumeOf(
  name,
  {
    title = "Registered Nurse",
    work = "Intensive care; ventilator management.",
    contact = emailOf(name),
    since = "Jan 2019",
    more = "",
  } = {},
) {
  return `${name}\n${contact}\n\nExperience\n${title}, Alder Group\n${since} - Dec 2024\n${work}\n\n${more}`;
}

export const nurse = (name, options = {}) => resumeOf(name, { more: "Certifications\nRN license, ACLS\n", ...options });
export const engineer = (name, options = {}) =>
  resumeOf(name, { title: "Backend Engineer", work: "Wrote billing jobs in Python against PostgreSQL.", ...options });

const GIVEN = "Ada Bram Cleo Dara Emil Fara Gita Hugo Ines Joao Kira Lars Mina Nils Orla Pavel".split(" ");
const FAMILY = "Abara Bellini Castell Dorsey Eklund Farrow Galvez Hollis Ibarra Jansen Kovacs Lindgren Moreau Novak"
  .split(" ");

/** Up to 224 different names. */
export const names = (count) =>
  Array.from({ length: count }, (_, i) => `${GIVEN[i % 16]} ${FAMILY[Math.floor(i / 16)]}`);
