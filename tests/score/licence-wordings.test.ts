import assert from "node:assert/strict";
import { judged, listed, studied, summary, under, verdictOn } from "./judged.ts";
import { resumeOf, resumeText } from "./support.ts";

const COMPACT = "Multistate nursing licence";

judged("words of a plan, an end or a part leave a credential open, however they are put", "unknown", /nothing says/, [
  ["Hazmat endorsement", listed("Hazmat endorsement dropped at last renewal")],
  ["Notary Public", listed("Notary Public, Florida, commission ended August 2023")],
  ["Certified Medical Assistant", listed("Certified Medical Assistant (AAMA)\nStatus: lapsed")],
  ["Enrolled Agent", listed("Enrolled Agent - Part 1 of 3 passed")],
  ["Nurse Practitioner licence", listed("Nurse Practitioner license - applied 02/2026")],
  ["BLS", summary("My BLS card ran out during a career break.")],
  ["CPA", summary("Passed FAR and AUD; CPA by 2027.")],
]);

judged("they do not where it is in force, or where they are about the person", "met", /^$|Implied/, [
  ["ACLS", listed("ACLS - current through June 2026, renewal class booked for May")],
  ["RN", listed("RN license, Ohio, exp 10/2027, will renew")],
  ["RN", listed("Registered Nurse: New York (registered through 2028), Vermont (expired 2020)")],
  ["RN", summary("Registered Nurse who will bring ten years of bedside care to your team.")],
  ["DOT medical card", summary("Medical examiner's certificate good through August 2027")],
  ["PMP", summary("PMP who led 3 of 5 regional rollouts.")],
  ["Master Electrician licence", listed("Master Electrician, Maine (previously Journeyman, 2010-2016)")],
]);

judged("a term that is over, or an exam still to sit, is partial", "partial", /lapsed|studied/, [
  ["TNCC", listed("TNCC Provider\tMar 2018 - Mar 2022")],
  ["RN", listed("Registered Nurse, Ohio - NCLEX-RN scheduled for April 22, 2026")],
  ["CFA", listed("Passed Level I of the CFA Program")],
  ["CompTIA Security+", under("Currently Studying")("CompTIA Security+")],
]);

judged("under a heading for licences, a short name is enough", "met", /^$|Implied/, [
  ["Physical Therapist licence", listed("Physical Therapist, Oregon #61877 (active) and Idaho #4412 (inactive)")],
  ["HCPC registration", under("Registration")("HCPC, therapeutic radiographer, since August 2025")],
  ["Hazmat endorsement", listed("Endorsements: Hazmat, Tanker")],
  ["GMC registration", listed("GMC: full registration, ref. 7710436")],
  ["Certified Case Manager (CCM)", listed("Commission for Case Manager Certification — CCM — valid through 2029")],
]);

judged("a word beside a nurse's licence makes it a multistate one", "met", /^$|Implied/, [
  [COMPACT, listed("RN, Texas (compact), #123456")],
  [COMPACT, listed("Tennessee RN license with multistate privilege")],
  [COMPACT, summary("I hold a compact RN license.")],
  ["RN", listed("Compact RN license, Texas")],
]);

Deno.test("unless that word is denied, has run out or is about something else", () => {
  for (
    const resume of [
      listed("RN, California (non-compact)"),
      listed("RN, Ohio, eligible for compact"),
      listed("Compact RN license (expired 2020)"),
      listed("Forklift license, compact loaders"),
      summary("RN with ten years in a multi-state hospital system."),
    ]
  ) assert.notEqual(verdictOn(COMPACT, resume).status, "met", resume.rest);
});

Deno.test("a school that one graduated from is an entry", () => {
  const { profile } = resumeOf(resumeText(studied("Graduated from Eastgate High School in June 2008"))).reading;
  assert.deepEqual(profile.education, [{ institution: "Eastgate High School", end: "2008-06" }]);
});
