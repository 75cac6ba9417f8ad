import assert from "node:assert/strict";
import { postingInHtml, readPosting } from "../../src/domain/advert/posting.ts";

const SCHEMA = {
  "@type": "JobPosting",
  title: "Tea &amp; Coffee Buyer",
  description: "&lt;p&gt;Buy tea.&lt;/p&gt;",
  skills: ["Negotiation"],
  experienceRequirements: { monthsOfExperience: 36 },
  hiringOrganization: { name: "Quillfield Ltd" },
  jobLocation: [{ address: { addressLocality: "Austin", addressRegion: "TX", addressCountry: { name: "US" } } }],
  jobLocationType: "TELECOMMUTE",
};

Deno.test("schema.org", () => {
  assert.deepEqual(readPosting({ "@graph": [{ "@type": "WebSite" }, SCHEMA] }), {
    html:
      "<p>Buy tea.</p><h2>Skills</h2><ul><li>Negotiation</li></ul><h2>Experience</h2><ul><li>3 years of experience</li></ul>",
    title: "Tea & Coffee Buyer",
    location: "Austin, TX, US",
    arrangement: "remote",
    employer: "Quillfield Ltd",
  });
});

Deno.test("Greenhouse escapes its HTML", () => {
  const job = { title: "Welder", content: "&lt;li&gt;MIG &amp;amp; TIG&lt;/li&gt;", location: { name: "Leeds, UK" } };
  assert.deepEqual(readPosting({ jobs: [job] }), {
    html: "<li>MIG &amp; TIG</li>",
    title: "Welder",
    location: "Leeds, UK",
  });
});

Deno.test("Lever keeps the requirements in lists", () => {
  const job = {
    text: "Welder",
    description: "<p>Hello</p>",
    lists: [{ text: "You have", content: "<li>TIG</li>" }],
    workplaceType: "on-site",
  };
  assert.deepEqual(readPosting([job]), {
    html: "<p>Hello</p><h2>You have:</h2><ul><li>TIG</li></ul>",
    title: "Welder",
    arrangement: "onsite",
  });
});

Deno.test("other JSON is no posting", () => {
  for (const json of [null, 3, "text", [], {}, { title: "x" }, { basics: { name: "Noor" } }]) {
    assert.equal(readPosting(json), undefined);
  }
});

Deno.test("a page's JSON-LD is found past broken scripts", () => {
  const script = (json) => `<SCRIPT type="application/ld+json">${json}</SCRIPT>`;
  assert.equal(
    postingInHtml(`<script>let a</script>${script("{oops")}${script(JSON.stringify(SCHEMA))}`).employer,
    "Quillfield Ltd",
  );
  assert.equal(postingInHtml("<p>Welder</p><script"), undefined);
});
