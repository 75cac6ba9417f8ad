import assert from "node:assert/strict";
import { addresseeOf, isOneAddress } from "../../src/domain/letters/addressee.ts";

const GREETED = {
  "Robert Hale": "Robert",
  "HALE, Robert": "Robert",
  "HALE, ROBERT J.": "Robert",
  "Hale Jr., Robert": "Robert",
  "Hale, Dr. Robert": "Robert",
  "Robert Hale, Jr., CPA": "Robert",
  "Nuala Hale, RN, BSN": "Nuala",
  "Nuala Hale, CEN": "Nuala",
  "Nuala Hale, Charge Nurse": "Nuala",
  "García López, Inés": "Inés",
  "van der Berg, Anouk": "Anouk",
  "DUPONT Élodie": "Élodie",
  "JEAN-LUC O'NEIL": "Jean-Luc",
  "nuala hale": "Nuala",
  "Prof. Dr. Ingrid Moser": "Ingrid",
  "DR Ingrid Moser": "Ingrid",
  "Dr. Moser": "Dr. Moser",
  "J. Robert Hale": "Robert",
  "R. Hale": "R. Hale",
  "J.R. de Souza": "J.R. de Souza",
  "TJ Hale": "TJ",
  "DeShawn Hale": "DeShawn",
  'Robert "Bob" Hale': "Robert",
  "Sukarno": "Sukarno",
  "Иван Петров": "Иван",
  "山田 花子": "山田 花子",
  "محمد الحسن": "محمد",
  "Eve Hale\r\nBcc: all@example.com": "Eve",
};

Deno.test("a letter greets people as they would be spoken to", () => {
  const greeted = Object.keys(GREETED).map((name) => [name, addresseeOf(name)?.firstName]);
  assert.deepEqual(Object.fromEntries(greeted), GREETED);
  assert.equal(addresseeOf("HALE, Robert").fullName, "Robert Hale");
});

Deno.test("what is no name greets nobody", () => {
  const others = [undefined, "", " ", "N/A", "undefined", "Unknown", "Applicant 12", "Mr.", "R. H.", "-", ","];
  for (const name of [...others, "ann@example.com", "www.example.com", "<b>Ann</b>", "{{jobTitle}}"]) {
    assert.equal(addresseeOf(name), undefined, name);
  }
});

Deno.test("only one plain address is an address", () => {
  for (const address of ["o'neil+cv@mail.example.com", "jörg@bücher.example"]) assert.ok(isOneAddress(address));
  const others = [
    "a@example.com, b@example.com",
    "a@example.com\r\nBcc: b@example.com",
    "A <a@example.com>",
    "a@b",
    "",
  ];
  for (const text of others) assert.ok(!isOneAddress(text), text);
});
