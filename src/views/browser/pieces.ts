import type { Component, RequirementStatus } from "../../domain/score/fit.ts";
import type { Wording } from "../wording.ts";
import type { Redact } from "./identity.ts";
import type { Content, Html, Markup } from "./markup.ts";
import type { Criterion, Entry, Finding, View } from "./view.ts";

interface Tally {
  met: number;
  of: number;
}

/** An entry, with what every section needs to know about it. */
export interface Row {
  entry: Entry;
  /** One for each of the page's criteria, in their order. */
  findings: (Finding | undefined)[];
  /** The total as shown: rounded down, as in the terminal, so that nobody seems to reach a band or threshold that they miss. */
  score: number;
  required: Tally;
  preferred: Tally;
  /** The components that the advert gives weight to. */
  components: Component[];
  name: Content;
  /** Text from the resume, in a form that follows the blind switch. */
  quote(text: string): Content;
  /** Gives `shown`, or `instead` while the blind switch is on. */
  veil(shown: Content, instead?: Content): Content;
}

export interface Pieces {
  html: Html;
  wording: Wording;
  criteriaOf(view: View): Criterion[];
  rowsOf(view: View, criteria: Criterion[]): Row[];
  mark(status: RequirementStatus): Markup;
  /** `count(2, "file")` gives "2 files". */
  count(amount: number, noun: string): string;
}

/** What the sections of the page share. */
export function pieces(
  { html, wording, identify }: { html: Html; wording: Wording; identify: (view: View) => (entry: Entry) => Redact },
): Pieces {
  function criteriaOf({ job, entries }: View): Criterion[] {
    const byLabel = new Map<string, Criterion>();
    // Years and degrees are only in the entries. A brief entry's labels are cut short, so they are a last resort.
    const sources = job.requirements.length ? entries.filter(({ brief }) => !brief) : entries;
    for (const { label, importance } of [...job.requirements, ...sources.flatMap((entry) => entry.requirements)]) {
      if (!byLabel.get(label)?.importance) byLabel.set(label, { label, importance });
    }
    const order = ({ importance }: Criterion) => ["required", "preferred", undefined].indexOf(importance);
    return [...byLabel.values()].sort((a, b) => order(a) - order(b));
  }

  function rowsOf(view: View, criteria: Criterion[]): Row[] {
    const redactorOf = identify(view);
    const veil: Row["veil"] = (shown, instead) =>
      view.blind
        ? instead
        : html`<bdi class="named">${shown}</bdi>${instead && html`<span class="unnamed">${instead}</span>`}`;

    return view.entries.map((entry) => {
      const redact = redactorOf(entry);
      const findings = criteria.map(({ label }) => entry.requirements.find((finding) => finding.label === label));
      const tally = (importance: Criterion["importance"]): Tally => {
        const asked = entry.brief ? [] : findings.filter((_, at) => criteria[at]?.importance === importance);
        return { met: asked.filter((finding) => finding?.status === "met").length, of: asked.length };
      };
      const anonymous = `${wording.anonymous} ${entry.rank}`;
      return {
        entry,
        findings,
        score: Math.floor(entry.total),
        required: tally("required"),
        preferred: tally("preferred"),
        components: entry.components.filter(({ weight }) => weight > 0),
        name: veil(entry.name || entry.file || anonymous, anonymous),
        quote: (text) => {
          const redacted = view.blind ? text : redact(text);
          return redacted === text ? text : veil(text, redacted);
        },
        veil,
      };
    });
  }

  return {
    html,
    wording,
    criteriaOf,
    rowsOf,
    mark: (status) => html`<i class="mark ${status}" role="img" aria-label="${wording.statuses[status]}"></i>`,
    count: (amount, noun) => `${amount.toLocaleString("en")} ${noun}${amount === 1 ? "" : "s"}`,
  };
}
