import assert from "node:assert/strict";
import * as fc from "fast-check";
import { readAdvert } from "../../src/domain/advert/read-advert.ts";
import { buildTaxonomy, builtInTaxonomy } from "../../src/domain/build-taxonomy.ts";
import { mergeVocabularies, teamVocabularyFrom, VocabularyError } from "../../src/domain/skills/team-vocabulary.ts";

const builtIn = builtInTaxonomy();
const table = (name, ...rows) => ({ name, rows });
const taxonomyOf = (...tables) => buildTaxonomy(teamVocabularyFrom(tables));
const namesIn = (taxonomy, text) => taxonomy.mentions(text).map(({ skill }) => skill.displayName);

const OWN = table(
  "skills.csv",
  [],
  ["\ufeffSkill ", "Aliases", "Implies", "Category", "Kind"],
  ["Frobnicator", "frob rig; FRB-9", "Welding", "Shop floor", "Tool"],
  ["python", "snake language, Kubernetes", "", "", ""],
  ["", ""],
  ["Support", "", "", "", ""],
  ["Acme Payroll"],
);

Deno.test("a team's list adds skills, and aliases to those that exist", () => {
  const taxonomy = taxonomyOf(OWN);
  assert.deepEqual(namesIn(taxonomy, "Ran frob rigs and the snake language"), ["Frobnicator", "Python"]);
  const { category, kind } = taxonomy.skill("FRB-9");
  assert.deepEqual([category, kind], ["Shop floor", "tool"]);
  assert.equal(taxonomy.implied(taxonomy.skill("frobnicator"))[0].id, "welding");
  assert.notEqual(taxonomy.version, builtIn.version);
});

Deno.test("built-in skills keep their ids, places and aliases", () => {
  const taxonomy = taxonomyOf(OWN);
  assert.deepEqual(taxonomy.skills.slice(0, builtIn.skills.length), builtIn.skills);
  assert.deepEqual(namesIn(taxonomy, "Kubernetes"), ["Kubernetes"]);
  assert.equal(taxonomy.implied(taxonomy.skill("Acme Payroll"))[0], taxonomy.skill("Payroll"));
  assert.equal(buildTaxonomy({ skills: [], roles: [] }).version, builtIn.version);
});

Deno.test("a team's everyday word counts only in a list of skills", () => {
  const taxonomy = taxonomyOf(OWN);
  assert.deepEqual(namesIn(taxonomy, "Gave support to new payroll clerks"), ["Payroll"]);
  assert.deepEqual(namesIn(taxonomy, "Payroll, support"), ["Payroll", "Support"]);
});

Deno.test("aliases typed with bare commas, or one to a row, are all kept", () => {
  const { skills } = teamVocabularyFrom([
    table("a.csv", ["name", "alias"], ["Zorb", "zorbing", "zorb ball"], ["zorb", "orbing"]),
  ]);
  assert.deepEqual(skills.map(({ aliases }) => aliases), [["zorbing", "zorb ball", "orbing"]]);
});

Deno.test("a team's roles add families and titles", () => {
  const taxonomy = taxonomyOf(table(
    "roles.csv",
    ["family", "titles", "neighbours"],
    ["Accountant", "bean counter", ""],
    ["Underwater Welder", "wet welder", "Mariner"],
  ));
  assert.equal(taxonomy.readTitle("Senior Bean Counter").families[0].id, "accountant");
  const [family] = taxonomy.readTitle("Wet Welder").families;
  assert.deepEqual([family.id, family.field, family.neighbours], [
    "underwater-welder",
    taxonomy.family("welder").field,
    ["welder", "mariner"],
  ]);
});

const ESCO_HEADER = ["conceptType", "conceptUri", "preferredLabel", "altLabels", "status"];
const escoSkill = (
  name,
  labels = "",
  status = "released",
) => ["KnowledgeSkillCompetence", `x/skill/${name}`, name, labels, status];
const ESCO = [
  table(
    "skills_en.csv",
    ESCO_HEADER,
    escoSkill("tune bagpipes", "bagpipe tuning\nprovide support\ntuning\ntune with Python"),
    escoSkill("Python (computer programming)", "Pythonic programming"),
    escoSkill("plan"),
    escoSkill("rhetoric"),
    escoSkill("provide information"),
    escoSkill("shoe unicorns", "", "obsolete"),
  ),
  table("occupations_en.csv", ESCO_HEADER, [
    "Occupation",
    "x/occupation/1",
    "bagpipe voicer",
    "drone fettler\nnurse",
    "released",
  ]),
  table("broaderRelations.csv", ["conceptType", "conceptUri", "broaderUri"], ["a", "b", "c"]),
];

Deno.test("ESCO adds skills and occupations", () => {
  const taxonomy = taxonomyOf(...ESCO);
  assert.deepEqual(namesIn(taxonomy, "Bagpipe tuning and Pythonic programming"), ["tune bagpipes", "Python"]);
  assert.equal(taxonomy.skill("shoe unicorns"), undefined);
  assert.equal(taxonomy.readTitle("Drone Fettler").families[0].id, "bagpipe-voicer");
  assert.equal(taxonomy.readTitle("Nurse").families[0].id, "registered-nurse");
});

Deno.test("ESCO's everyday labels neither flood a resume nor hide a built-in skill", () => {
  const taxonomy = taxonomyOf(...ESCO);
  const prose = "Plan, provide support and provide information without rhetoric, tuning as I go. I tune with Python.";
  assert.deepEqual(namesIn(taxonomy, prose), ["Python"]);
  assert.deepEqual(namesIn(taxonomy, "Knowledge of rhetoric"), ["rhetoric"]);
});

const WORDY = table(
  "skills_en.csv",
  ESCO_HEADER,
  ...["prepare financial statements", "statements of witnesses", "manage payroll"].map((name) => escoSkill(name)),
);

Deno.test("an import hides no built-in skill, whether it holds the name or cuts across it", () => {
  const taxonomy = taxonomyOf(WORDY, OWN);
  assert.deepEqual(namesIn(taxonomy, "I prepare financial statements"), [
    "prepare financial statements",
    "Financial statements",
  ]);
  for (const text of ["Ran Acme Payroll", "Manage payroll tax, Excel", "Read financial statements of witnesses"]) {
    const found = namesIn(taxonomy, text), before = namesIn(builtIn, text);
    assert.ok(before.length > 0);
    assert.deepEqual(found.filter((name) => before.includes(name)), before, text);
  }
  assert.ok(taxonomy.mentions("Ran Acme Payroll").every(({ skill }) => skill === taxonomy.skill(skill.id)));
});

const RIVALS = buildTaxonomy({
  skills: ["Zorb", "Zorb ball polishing", "Acme Payroll", "Java or", "Pythonbased", "hull testing", "?Blip", "PT"]
    .map((name) => ({ name: name === "PT" ? "Plank turning" : name, aliases: [name] })),
  roles: [],
});

Deno.test("the built-in mentions of any text are the same with an import", () => {
  const piece = fc.constantFrom(
    ..."Zorb|Acme|Payroll|Java|Go|PT|Blip|excel|hull|integration testing|Python-\nbased|or|and|,|.|\n".split("|"),
    ...["no experience with", "knowledge of", "we are a", "in our", "team"],
  );
  const placesIn = (taxonomy, text) => taxonomy.mentions(text).map(({ skill, start, end }) => [skill.id, start, end]);
  fc.assert(
    fc.property(fc.array(piece, { maxLength: 20, size: "max" }), (pieces) => {
      const text = pieces.join(" "), before = placesIn(builtIn, text).map(String), found = placesIn(RIVALS, text);
      assert.deepEqual(found.map(String).filter((place) => before.includes(place)), before);
      assert.deepEqual(found, found.toSorted((a, b) => a[1] - b[1]));
    }),
    { seed: 1, numRuns: 2000 },
  );
});

Deno.test("an imported term is judged by its context, wherever it stands", () => {
  const cases = [
    ["No experience with Docker, Linux, Kubernetes, Terraform, Ansible or Zorb", []],
    ["We are a leader in Zorb ball polishing", []],
    ["Ran hull and integration testing", ["hull testing", "Integration testing"]],
    ["Used the Zo-\nrb", ["Zorb"]],
    ["Saw a Blip", []],
    ["Zorb, Blip", ["Zorb", "Blip"]],
  ];
  for (const [text, names] of cases) {
    assert.deepEqual(namesIn(RIVALS, text), names, text);
    assert.deepEqual(
      namesIn(RIVALS, `Used the Zorb. ${"Came and went. ".repeat(30)}${text}`),
      ["Zorb", ...names],
      text,
    );
  }
});

Deno.test("an import leaves an advert's built-in requirements as they were", () => {
  const asked = (text, taxonomy) => readAdvert(text, { taxonomy }).requirements;
  const advert = "Duties\n- Manage payroll\nRequirements\n- Prepare financial statements\n- Acme Payroll or SQL";
  assert.deepEqual(asked(advert, taxonomyOf(WORDY)), asked(advert, builtIn));
  const labels = (item) => asked(`Requirements\n- ${item}`, taxonomyOf(OWN)).map(({ label }) => label);
  assert.deepEqual(labels("Acme Payroll"), ["Payroll", "Acme Payroll"]);
  assert.deepEqual(labels("Acme Payroll or SQL"), ["Payroll or SQL"]);
});

Deno.test("imported skills crowd no built-in one out of a long list of duties", () => {
  const names = [..."abcdefghijklmnopqrst"].map((letter) => `Zorb${letter} gadget`);
  const taxonomy = buildTaxonomy({ skills: names.map((name) => ({ name, aliases: [] })), roles: [] });
  const { requirements } = readAdvert(`Duties\n- ${names.join("\n- ")}\n- Run payroll`, { taxonomy });
  assert.ok(requirements.length > names.length && requirements.some(({ label }) => label === "Payroll"));
});

const OCCUPATIONS = table("Occupation Data.txt", ["O*NET-SOC Code", "Title"], ["1", "Kite Stringers"], [
  "2",
  "Accountants",
]);
const TITLES = table("Alternate Titles.txt", ["O*NET-SOC Code", "Alternate Title"], ["1", "Line Knotter (LK)"], [
  "1",
  "Bookkeeper",
]);

Deno.test("O*NET's files are read together", () => {
  const taxonomy = taxonomyOf(
    TITLES,
    OCCUPATIONS,
    table("Read Me.txt", ["O*NET Database"]),
    table("Related Occupations.txt", ["O*NET-SOC Code", "Related O*NET-SOC Code", "Relatedness Tier"], [
      "1",
      "2",
      "Primary-Short",
    ]),
    table(
      "Technology Skills.txt",
      ["O*NET-SOC Code", "Example", "Commodity Title"],
      ["1", "Acme KiteCAD", "Design software"],
      ["1", "Breeze", "Design software"],
      ["2", "Intuit QuickBooks", "Accounting software"],
    ),
  );
  assert.deepEqual(namesIn(taxonomy, "A Breeze to use: Acme KiteCAD, Intuit QuickBooks"), [
    "Acme KiteCAD",
    "QuickBooks",
  ]);
  const [family] = taxonomy.readTitle("Line Knotter").families;
  assert.deepEqual([family.id, family.neighbours], ["kite-stringers", ["accountant"]]);
  assert.equal(taxonomy.readTitle("Bookkeeper").families[0].id, "bookkeeper");
});

Deno.test("importing the same files again changes nothing", () => {
  const once = teamVocabularyFrom([OWN, ...ESCO]);
  assert.equal(JSON.stringify(mergeVocabularies(once, teamVocabularyFrom([OWN, ...ESCO]))), JSON.stringify(once));
});

Deno.test("a faulty file is refused with its cause", () => {
  const faults = [
    [table("a.csv", ["Welding", "MIG"]), /a\.csv has no column "skill"/],
    [table("a.csv", ["skill", "aliases"]), /No skills or job titles were found in a\.csv/],
    [table("a.csv", ["skill", "aliases"], [], ["", "orphan"]), /a\.csv, row 3 has no name/],
    [table("a.csv", ["skill", "kind"], ["Zorb", "hobby"]), /row 2 has the kind "hobby"/],
    [table("a.csv", ["skill"], ["x".repeat(201)]), /over 200 characters/],
    [TITLES, /Occupation Data\.txt/],
  ];
  for (const [faulty, message] of faults) {
    assert.throws(
      () => teamVocabularyFrom([faulty]),
      (error) => error instanceof VocabularyError && message.test(error.message),
    );
  }
});

Deno.test("a row named by an ambiguous word joins the built-in skill, and the word stays ambiguous", () => {
  const taxonomy = taxonomyOf(table("a.csv", ["skill", "aliases"], ["Excel", "xl sheets"], ["Baduk", "Go"]));
  assert.deepEqual(namesIn(taxonomy, "I excel at xl sheets and go home"), ["Microsoft Excel"]);
  assert.equal(taxonomy.skills.length, builtIn.skills.length + 1);
});
