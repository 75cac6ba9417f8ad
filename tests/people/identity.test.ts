import assert from "node:assert/strict";
import { identityOf, samePerson } from "../../src/domain/people/identity.ts";
import { compatibleNames, nameKey } from "../../src/domain/people/names.ts";

const compatible = (a, b) => compatibleNames(nameKey(a), nameKey(b));

Deno.test("one person's name is recognised however it is written", () => {
  const pairs = [
    ["Priya Raman", "RAMAN, Priya"],
    ["Dr. José Núñez", "Jose Nunez, RN"],
    ["Jürgen Müller", "Juergen Mueller"],
    ["Mary Anne O'Neil", "Mary O’Neil"],
    ["William Okoro", "Bill Okoro"],
    ["Chris Tan", "Christopher Tan"],
    ["J. Smith", "Jane Smith"],
    ["Ana Lima", "Ana Lima-Costa"],
    ["王小明", "王小明"],
  ];
  for (const [a, b] of pairs) assert.ok(compatible(a, b) && compatible(b, a), `${a} / ${b}`);
});

Deno.test("relatives, and people with like names, are kept apart", () => {
  const pairs = [
    ["John Smith", "Jane Smith"],
    ["Daniel Reyes", "Daniela Reyes"],
    ["Daniel Reyes", "Danielle Reyes"],
    ["Paul Moreau", "Pauline Moreau"],
    ["Tom Hale Jr.", "Tom Hale Sr."],
    ["Candidate 1", "Candidate 12"],
    ["Maria Chen", "Maria Cheng"],
    ["Maria Li", "Maria Lindqvist"],
    ["A. B.", "Ann Bell"],
    ["", ""],
  ];
  for (const [a, b] of pairs) assert.ok(!compatible(a, b) && !compatible(b, a), `${a} / ${b}`);
});

Deno.test("a contact has one identifier however it is written, and what names nobody has none", () => {
  const identifiers = (fields) => identityOf({ links: [], ...fields }).identifiers;
  assert.deepEqual(identifiers({ phone: "+44 7700 900123" }), identifiers({ phone: "07700-900123 ext. 4" }));
  assert.deepEqual(identifiers({ links: ["https://de.linkedin.com/in/Ada-B/?x=1"] }), ["link:linkedin/ada-b"]);
  assert.deepEqual(
    identifiers({
      phone: "000-000-0000",
      links: ["https://github.com/denoland/deno", "linkedin.com/company/alder", "https://example.com"],
    }),
    [],
  );
});

/** Whom a document of this name joins, of holders given as [candidateId, name] who all have one identifier. */
const joins = (name, identifier, holders) =>
  samePerson(
    { name: nameKey(name), identifiers: [identifier] },
    {
      holders: holders.map(([candidateId, name]) => ({ candidateId, identifier, name: nameKey(name) })),
      heldBy: () => [identifier],
    },
  );

Deno.test("a shared contact joins nobody, even of the very same name", () => {
  const agency = [["maria", "Maria Garcia"], ["tom", "Tom Hale"]];
  for (const name of ["Maria G.", "Maria", "Maria Garcia Lopez", "GARCIA, Maria", ""]) {
    assert.equal(joins(name, "phone:700900123", agency), undefined, name);
    assert.equal(joins(name, "email:jobs@example.com", agency.slice(0, 1)), undefined, name);
    assert.equal(joins(name, "email:maria@example.com", agency.slice(0, 1)), "maria", name);
  }
});

Deno.test("a person's nameless cover letter lets nobody of another name in", () => {
  assert.equal(joins("Jane Smith", "email:smiths@example.com", [["john", "John Smith"], ["john", ""]]), undefined);
});

Deno.test("of two records of one name, the one with the same address is joined, in whatever order they are found", () => {
  const holders = [["a", "phone:700900123"], ["b", "phone:700900123"], ["b", "email:ada@example.com"]]
    .map(([candidateId, identifier]) => ({ candidateId, identifier, name: "abara ada" }));
  const identity = { name: "abara ada", identifiers: ["phone:700900123", "email:ada@example.com"] };
  const heldBy = (id) => holders.filter(({ candidateId }) => candidateId === id).map(({ identifier }) => identifier);
  for (const order of [holders, holders.toReversed()]) {
    assert.equal(samePerson(identity, { holders: order, heldBy }), "b");
  }
});
