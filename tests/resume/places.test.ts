import assert from "node:assert/strict";
import { findPlace } from "../../src/domain/places/find-place.ts";
import { formatPlace } from "../../src/domain/places/place.ts";
import { readPlace } from "../../src/domain/places/read-place.ts";
import { resumeOf, resumeText } from "../score/support.ts";

const FIELDS = {
  "Waco TX 76701": { city: "Waco", region: "TX", countryCode: "US" },
  "Paris, Texas": { city: "Paris", region: "TX", countryCode: "US" },
  "Paris": { city: "Paris", countryCode: "FR" },
  "Dover, DE": { city: "Dover", region: "DE", countryCode: "US" },
  "Köln, DE": { city: "Cologne", countryCode: "DE" },
  "Perth, WA": { city: "Perth", region: "WA", countryCode: "AU" },
  "Toronto, ON, CA": { city: "Toronto", region: "ON", countryCode: "CA" },
  "4 Mill Lane, Leeds LS1 4AB, UK": { city: "Leeds", countryCode: "GB" },
  "Greater Boston Area": { city: "Boston", region: "MA", countryCode: "US" },
  "Ronda, España": { city: "Ronda", countryCode: "ES" },
  "广东省深圳市南山区": { city: "Shenzhen", countryCode: "CN" },
  "Ohio": { region: "OH", countryCode: "US" },
  "Remote (Deutschland)": { countryCode: "DE" },
};

Deno.test("reads a location field, and reads its own wording back", () => {
  for (const [text, place] of Object.entries(FIELDS)) {
    assert.deepEqual(readPlace(text), place, text);
    assert.deepEqual(readPlace(formatPlace(place)), place, text);
  }
});

Deno.test("a field that names no place gives none", () => {
  for (const text of ["", "Remote", "City , State", "in", "Head office"]) {
    assert.equal(readPlace(text), undefined, text);
  }
});

Deno.test("finds a place inside a line", () => {
  const found = (text) => {
    const place = findPlace(text);
    return place && text.slice(place.start, place.end);
  };
  assert.equal(found("Our clinic in Round Rock, Texas is growing"), "Round Rock, Texas");
  assert.equal(found("Nurse at Mercy Hospital San Diego, CA"), "San Diego, CA");
  assert.equal(found("Standort: München"), "München");
  assert.equal(found("Ask Dana Cole, MD about Boston Scientific"), undefined);
});

Deno.test("a state's code with a full stop is no company's legal form", () => {
  assert.equal(resumeOf(resumeText({ title: "Clerk", place: "Denver, CO." })).reading.profile.location, "Denver, CO");
});
