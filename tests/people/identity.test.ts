import assert from "node:assert/strict";
import { identityOf } from "../../src/domain/people/identity.ts";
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
