import assert from "node:assert/strict";
import ICAL from "ical.js";
import { SCOPES } from "../../src/features/shared/scopes.ts";
import { nurse, NURSE_ADVERT } from "../support/people.ts";
import { ACCEPT, startTalent } from "../support/talent.ts";

const HOUR = 3_600_000;
const inHours = (hours) => new Date(Date.now() + hours * HOUR).toISOString();

async function vacancy() {
  const talent = await startTalent({ answer: ACCEPT });
  const { job: { id: jobId } } = await talent.call("save_job", { text: NURSE_ADVERT });
  const ids = await talent.importTexts(["Ada Abara", "Bram Bellini", "Cleo Castell"].map((name) => nurse(name)), {
    jobId,
  });
  const save = (args) => talent.call("save_interview", { jobId, candidateId: ids[0], ...args });
  return { ...talent, jobId, ids, save };
}

/** The file's one event, as Thunderbird's parser reads it. */
function eventIn(ics) {
  assert.doesNotMatch(ics, /[^\r]\n|\r(?!\n)/, "lines end in CRLF");
  for (const line of ics.split("\r\n")) assert.ok(new TextEncoder().encode(line).length <= 75, line);
  const calendar = new ICAL.Component(ICAL.parse(ics));
  const [event, ...more] = calendar.getAllSubcomponents();
  assert.deepEqual([event.name, more, event.getAllSubcomponents()], ["vevent", [], []]);
  const values = Object.fromEntries(event.getAllProperties().map((each) => [each.name, each.getFirstValue()]));
  const [start, end] = [values.dtstart, values.dtend].map((time) => time.toJSDate().toISOString());
  return { ...values, start, end, method: calendar.getFirstPropertyValue("method") };
}

Deno.test("a calendar file holds the same moment whatever the offset, also across a change of the clocks", async () => {
  await using talent = await vacancy();
  for (
    const [start, from, to] of [
      ["2031-03-09T01:30:00-07:00", "2031-03-09T08:30:00.000Z", "2031-03-09T10:00:00.000Z"],
      ["2031-01-01T00:15+05:45", "2030-12-31T18:30:00.000Z", "2030-12-31T20:00:00.000Z"],
      ["2031-06-30T23:00:00.000Z", "2031-06-30T23:00:00.000Z", "2031-07-01T00:30:00.000Z"],
    ]
  ) {
    const { interview, ics } = await talent.save({ start, minutes: 90 });
    const event = eventIn(ics);
    assert.deepEqual([event.start, event.end], [from, to]);
    assert.deepEqual([interview.start.slice(0, 16), Date.parse(interview.start)], [
      start.slice(0, 16),
      Date.parse(from),
    ]);
  }
});

Deno.test("changes and a cancellation keep the UID and raise SEQUENCE, and a repeated call changes nothing", async () => {
  await using talent = await vacancy();
  const booking = { start: "2031-03-14T09:30-06:00", minutes: 45, interviewers: ["Dana Voss"], place: "Room 4" };
  const first = await talent.save(booking), interviewId = first.interview.id;
  assert.deepEqual(await talent.save(booking), first);
  const later = [];
  for (const change of [{ start: "2031-03-15T10:00-06:00" }, { cancel: true }, { cancel: true }, booking]) {
    later.push(await talent.save({ interviewId, ...change }));
  }
  const events = [first, ...later].map(({ ics }) => eventIn(ics));
  assert.deepEqual(events.map(({ sequence, method, status }) => `${sequence} ${method} ${status}`), [
    "0 PUBLISH CONFIRMED",
    "1 PUBLISH CONFIRMED",
    "2 CANCEL CANCELLED",
    "2 CANCEL CANCELLED",
    "3 PUBLISH CONFIRMED",
  ]);
  assert.equal(new Set(events.map(({ uid }) => uid)).size, 1);
  assert.deepEqual([events[1].location, events[1].end], ["Room 4", "2031-03-15T16:45:00.000Z"]);
  const { candidate } = await talent.call("get_candidate", { candidateId: talent.ids[0] });
  assert.deepEqual(candidate.interviews, [first.interview]);
  assert.notEqual(eventIn((await talent.save({ start: "2031-04-01T09:00Z" })).ics).uid, events[0].uid);
});

Deno.test("names and places stay text, and a caller who may not read people gets no name", async () => {
  await using talent = await vacancy();
  const name = 'Zoë "Z" O\'Brien; RN, C:\\ward', wide = "第三会议室🏥".repeat(20);
  await talent.call("update_candidate", { candidateId: talent.ids[0], name });
  const place = `${wide}\r\nEND:VEVENT\r\nBEGIN:VALARM\u0007`,
    interviewers = ["Voss, Dana\nATTENDEE:mailto:x@example.com"];
  const event = eventIn((await talent.save({ start: inHours(48), place, interviewers })).ics);
  assert.equal(event.summary, `Interview: ${name}, ICU Nurse`);
  assert.equal(event.location, `${wide}\nEND:VEVENT\nBEGIN:VALARM`);
  assert.deepEqual([event.description, event.attendee], [`Interviewers:\n${interviewers[0]}`, undefined]);

  const writer = await talent.connect({ scopes: [SCOPES.writeCandidates] });
  const { ics } = await writer.call("save_interview", {
    jobId: talent.jobId,
    candidateId: talent.ids[1],
    start: inHours(9),
  });
  assert.doesNotMatch(ics, /Bellini/);
});

Deno.test("a time without an offset, and other bad requests, are refused and book nothing", async () => {
  await using talent = await vacancy();
  const { jobId, ids: [ada, bram] } = talent, [stranger] = await talent.importTexts([nurse("Dara Dorsey")]);
  const { interview } = await talent.save({ start: inHours(30) });
  for (
    const [args, expected] of [
      [{ start: "2031-03-14T09:30:00" }, /offset from UTC/],
      [{ start: "2031-02-30T09:30:00Z" }, /offset from UTC/],
      [{ start: "next Tuesday" }, /offset from UTC/],
      [{ start: inHours(5), minutes: 0 }, /minutes/],
      [{}, /needs start/],
      [{ cancel: true }, /Give the interviewId/],
      [{ interviewId: interview.id, cancel: true }, /has no interview/],
      [{ candidateId: stranger, start: inHours(5) }, /has no application/],
    ]
  ) assert.match((await talent.attempt("save_interview", { jobId, candidateId: bram, ...args })).message, expected);
  const interviewsOf = async (candidateId) =>
    (await talent.call("get_candidate", { candidateId })).candidate.interviews;
  assert.deepEqual([await interviewsOf(ada), await interviewsOf(bram)], [[interview], []]);
});

Deno.test("today is the user's day, or else the day where the interview was arranged", async () => {
  await using talent = await vacancy();
  // A zone in which it is now between noon and one, and another where it is between one and two in the morning.
  const aheadFor = (hour) => (hour - new Date().getUTCHours() + 35) % 24 - 11;
  const zoneOf = (ahead) => `Etc/GMT${ahead > 0 ? "-" : "+"}${Math.abs(ahead)}`;
  const at = (hours, ahead) =>
    `${inHours(hours + ahead).slice(0, 19)}${ahead < 0 ? "-" : "+"}${String(Math.abs(ahead)).padStart(2, "0")}:00`;
  const [noon, night] = [aheadFor(12), aheadFor(1)];
  for (const hours of [-5, 5, 15, 40]) await talent.save({ start: at(hours, noon), place: `${hours}` });
  const today = async (args) => (await talent.call("get_pipeline", args)).interviews.map(({ place }) => place);
  assert.deepEqual(await today({}), ["-5", "5"]);
  assert.deepEqual(await today({ timeZone: zoneOf(noon) }), ["-5", "5"]);
  assert.deepEqual(await today({ timeZone: zoneOf(night), jobId: talent.jobId }), ["5", "15"]);
  assert.match((await talent.attempt("get_pipeline", { timeZone: "Mars" })).message, /must be a time zone/);
});

Deno.test("feedback is awaited from the end of an interview until each interviewer has answered, or it is decided", async () => {
  await using talent = await vacancy();
  const { jobId, ids: [ada, bram, cleo] } = talent;
  const { interview } = await talent.save({ start: inHours(-80), interviewers: ["Dana", "Lee"] });
  await talent.save({ candidateId: bram, start: inHours(-3) });
  await talent.save({ candidateId: cleo, start: inHours(-0.5) });
  const awaited = async () =>
    (await talent.call("get_pipeline")).awaitingReview.map((each) =>
      `${each.name} ${each.reviewsMissing} ${each.days}`
    );
  assert.deepEqual(await awaited(), ["Ada Abara 2 3", "Bram Bellini 1 0"]);
  await talent.call("save_review", {
    jobId,
    candidateId: ada,
    verdict: "yes",
    interviewId: interview.id,
    reviewer: "Dana",
  });
  await talent.call("move_candidates", { jobId, candidateIds: [bram], stage: "offer" });
  assert.deepEqual(await awaited(), ["Ada Abara 1 3"]);
  await talent.call("save_review", { jobId, candidateId: ada, verdict: "no", reviewer: "Lee" });
  assert.deepEqual(await awaited(), []);
});

Deno.test("a rejection, a withdrawal and closing name the interviews that they leave, until those are cancelled", async () => {
  await using talent = await vacancy();
  const { jobId, ids, ids: [ada, bram, cleo] } = talent, booked = [];
  for (const [i, candidateId] of ids.entries()) {
    booked.push((await talent.save({ candidateId, start: inHours(50 + i) })).interview.id);
  }
  await talent.save({ start: inHours(-50) });
  const named = ({ interviewsToCancel }) => interviewsToCancel.map((each) => each.interviewId ?? each.id);
  const listed = async () => named(await talent.call("get_pipeline"));

  assert.deepEqual(named(await talent.call("reject_candidate", { jobId, candidateId: ada, reason: "Nights" })), [
    booked[0],
  ]);
  assert.match(talent.questions.at(-1).message, /Interviews still booked.*: 1/);
  assert.deepEqual(await listed(), [booked[0]]);
  const again = await talent.attempt("save_interview", { jobId, candidateId: ada, start: inHours(70) });
  assert.equal(again.error, "APPLICATION_ENDED");
  await talent.call("move_candidates", { jobId, candidateIds: [ada], stage: "interview" });
  assert.deepEqual(await listed(), [], "an undo brings the interview back");

  assert.deepEqual(named(await talent.call("move_candidates", { jobId, candidateIds: [bram], stage: "withdrawn" })), [
    booked[1],
  ]);
  await talent.save({ candidateId: bram, interviewId: booked[1], cancel: true });
  assert.deepEqual(named(await talent.call("save_job", { jobId, status: "closed" })), [booked[0], booked[2]]);
  await talent.save({ candidateId: cleo, interviewId: booked[2], cancel: true });
  assert.deepEqual(await listed(), [booked[0]]);
});
