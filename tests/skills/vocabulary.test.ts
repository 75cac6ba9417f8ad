import assert from "node:assert/strict";
import { builtInTaxonomy } from "../../src/domain/build-taxonomy.ts";
import { ROLE_TABLES } from "../../src/domain/titles/role-tables.ts";
import { SKILL_KINDS } from "../../src/domain/skills/skill.ts";
import { SKILL_TABLES } from "../../src/domain/skills/skill-tables.ts";
import { slug } from "../../src/domain/text/fold.ts";
import { itemsOf, rowsOf, unmarked } from "../../src/domain/text/vocabulary-table.ts";

const taxonomy = builtInTaxonomy();
const skillRows = Object.values(SKILL_TABLES).flatMap(rowsOf);
const roleRows = Object.values(ROLE_TABLES).flatMap(rowsOf);
const nameOf = (row) => unmarked(row.cells[0]);
const termsOf = (row) => [row.cells[0], ...itemsOf(row.cells[1])];
const repeated = (items) =>
  [...Map.groupBy(items, (item) => item)].filter(([, all]) => all.length > 1).map(([item]) => item);

Deno.test("the vocabulary has at least 4,000 skills and 400 role families", () => {
  assert.ok(taxonomy.skills.length >= 4000);
  assert.ok(taxonomy.families.length >= 400);
});

Deno.test("every vocabulary file is listed", () => {
  for (const [folder, tables] of [["skills", SKILL_TABLES], ["titles", ROLE_TABLES]]) {
    const files = [...Deno.readDirSync(new URL(`../../src/vocabulary/${folder}`, import.meta.url))];
    const listed = Object.keys(tables).map((name) => `${name.replace(/[A-Z]/g, "-$&").toLowerCase()}.ts`);
    assert.deepEqual(listed.sort(), files.map((file) => file.name).sort());
  }
});

Deno.test("every row is well formed", () => {
  const malformed = (columns) => (row) =>
    row.cells.length > columns || !row.section[0] || !slug(row.cells[0]) ||
    row.cells.flatMap(itemsOf).some((item) => !/^\??[^\s;?]([^;?]*[^\s;?])?$/.test(item));
  assert.deepEqual(skillRows.filter(malformed(3)).map(nameOf), []);
  assert.deepEqual(roleRows.filter(malformed(4)).map(nameOf), []);
  assert.deepEqual(skillRows.filter((row) => !SKILL_KINDS.includes(row.section[1])).map(nameOf), []);
});

Deno.test("ids are unique", () => {
  assert.deepEqual(repeated(skillRows.map(nameOf).map(slug)), []);
  assert.deepEqual(repeated(roleRows.map(nameOf).map(slug)), []);
});

Deno.test("every reference is an exact name", () => {
  const unresolved = (rows, column, targets) => {
    const names = new Set(targets.map(nameOf));
    return rows.flatMap((row) =>
      itemsOf(row.cells[column]).filter((name) => !names.has(name)).map((name) => `${nameOf(row)}: ${name}`)
    );
  };
  assert.deepEqual(unresolved(skillRows, 2, skillRows), []);
  assert.deepEqual(unresolved(roleRows, 2, roleRows), []);
  assert.deepEqual(unresolved(roleRows, 3, skillRows), []);
});

Deno.test("no skill implies itself, however far round", () => {
  const circular = skillRows.filter((row) => {
    const skill = taxonomy.skill(nameOf(row));
    const broader = itemsOf(row.cells[2]).flatMap((name) => taxonomy.skill(name) ?? []);
    return broader.some((other) => other === skill || taxonomy.implied(other).includes(skill));
  });
  assert.deepEqual(circular.map(nameOf), []);
});

Deno.test("every unmarked term is found as its own skill, by name and in a list", () => {
  const clashes = skillRows.flatMap((row) =>
    termsOf(row).filter((term) => !term.startsWith("?")).flatMap((term) => {
      const id = slug(nameOf(row)), found = taxonomy.mentions(`Skills: ${term}`).map(({ skill }) => skill.id);
      const named = taxonomy.skill(term)?.id;
      return named === id && found.join() === id ? [] : `${term} (${id}): ${named}, ${found}`;
    })
  );
  assert.deepEqual(clashes, []);
});

Deno.test("every ambiguous name is found where a text leads up to it", () => {
  const lost = skillRows.filter((row) => row.cells[0].startsWith("?")).map(nameOf)
    .filter((name) => taxonomy.mentions(`Experience with ${name}.`)[0]?.skill !== taxonomy.skill(name));
  assert.deepEqual(lost, []);
});

Deno.test("every unmarked title is read as its own family", () => {
  const clashes = roleRows.flatMap((row) =>
    termsOf(row).filter((title) => !title.startsWith("?")).flatMap((title) => {
      const read = taxonomy.readTitle(title).families[0]?.id;
      return read === slug(nameOf(row)) ? [] : `${title} (${nameOf(row)}): ${read}`;
    })
  );
  assert.deepEqual(clashes, []);
});

Deno.test("every family has neighbours, both ways, and typical skills", () => {
  const faulty = taxonomy.families.filter(({ id, neighbours, typicalSkills }) =>
    neighbours.length === 0 || typicalSkills.length < 3 ||
    neighbours.some((other) => !taxonomy.family(other).neighbours.includes(id))
  );
  assert.deepEqual(faulty.map(({ id }) => id), []);
});
