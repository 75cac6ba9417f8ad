import type { RequirementStatus } from "../../domain/score/fit.ts";
import type { Content, Markup } from "./markup.ts";
import type { Pieces, Row } from "./pieces.ts";
import type { Criterion } from "./view.ts";

export type Section = (rows: Row[], criteria: Criterion[]) => Markup;

/** The ranked list: a line a person, which opens on the evidence. */
export function ranking(
  { html, wording, mark, count }: Pieces,
  evidenceOf: (row: Row, criteria: Criterion[]) => Markup,
): Section {
  /** Each component has a slot as wide as its weight, so the bars of a list can be read downwards. */
  function scoreBar({ entry, components }: Row): Markup {
    const slots = components.length ? components : [{ name: "", weight: 1, rawScore: entry.total / 100, known: true }];
    const gap = 1;
    const room = 100 - gap * (slots.length - 1);
    let next = 0;
    const shapes = slots.map(({ name, weight, rawScore, known }) => {
      const [x, width] = [next.toFixed(1), weight * room];
      next += width + gap;
      return html`
        <g class="${name}">
          <rect class="track" x="${x}%" width="${width.toFixed(1)}%" height="100%" rx="2" />
          <rect class="${known ? "fill" : "assumed"}" x="${x}%" width="${(width * rawScore).toFixed(1)}%" height="100%"
            rx="2" />
        </g>
      `;
    });
    const spoken = components.map(({ name, weightedScore, weight, known }) => {
      const points = `${wording.components[name]} ${Math.round(weightedScore)} of ${Math.round(weight * 100)}`;
      return known ? points : `${points}, assumed`;
    });
    return html`<svg class="bar" role="img" aria-label="${spoken.join("; ") || "Score"}">${shapes}</svg>`;
  }

  function background({ entry, quote, veil }: Row): Content {
    const months = entry.experienceMonths;
    const time = months ? (months < 24 ? count(months, "month") : count(Math.floor(months / 12), "year")) : undefined;
    const facts = [entry.title && quote(entry.title), time].filter(Boolean);
    const places = [entry.employer, entry.location].filter(Boolean).join(" · ");
    return [
      facts.map((fact, at) => html`${at > 0 && " · "}<bdi>${fact}</bdi>`),
      places && html`<span class="places">${veil(places)}</span>`,
    ];
  }

  /** "Basic Life Support (BLS)" gives "BLS". */
  const shortened = (label: string) =>
    label.includes(" or ") ? label : /\(([A-Z][A-Z\d-]{1,9})\)$/.exec(label)?.[1] ?? label;

  function gaps({ entry, findings }: Row, criteria: Criterion[]): Content {
    return (["not_found", "partial", "unknown"] satisfies RequirementStatus[]).map((status) => {
      const labels = criteria.flatMap(({ label, importance }, at) =>
        importance !== "preferred" && findings[at]?.status === status ? [shortened(label)] : []
      );
      const named = wording.statuses[status];
      const line = `${entry.brief ? named : `${labels.length} ${named.toLowerCase()}`}: ${labels.join(", ")}`;
      return labels.length > 0 && html`
        <p class="gap" title="${line}"><span aria-hidden="true">${mark(status)}</span> ${line}</p>
      `;
    });
  }

  function flags({ entry, components }: Row): Content {
    const assumed = components.filter(({ known }) => !known).map(({ name }) => wording.components[name].toLowerCase());
    const judged = `${Math.round(entry.coverage * 100)}% judged`;
    return [
      entry.stage && entry.stage !== "new" && html`<span class="flag stage">${entry.stage}</span>`,
      entry.warnings.map(({ code }) => html`<span class="flag warning">${wording.warnings[code] ?? code}</span>`),
      (entry.coverage < 0.995 || assumed.length > 0) &&
      html`<span class="flag unsure">${judged}${assumed.length > 0 && `; ${assumed.join(", ")} unknown`}</span>`,
    ];
  }

  function item(row: Row, criteria: Criterion[]): Markup {
    const { entry, score, required, preferred } = row;
    const band = wording.bands.find(({ from }) => score >= from);
    const measures = {
      total: entry.total,
      required: required.met,
      months: entry.experienceMonths ?? -1,
      ...Object.fromEntries(row.components.map(({ name, rawScore }) => [name, rawScore])),
    };
    const traits = [
      required.of > 0 && required.met === required.of && "complete",
      entry.warnings.length > 0 && "warned",
      wording.bands.filter(({ from }) => score >= from).map(({ name }) => name),
      row.findings.map((finding, at) => finding?.status === "met" && `met-${at}`),
    ].flat().filter(Boolean);
    return html`
      <li class="person" id="person-${entry.rank}" data-rank="${entry.rank}" data-traits="${traits.join(" ")}"
        data-measures="${JSON.stringify(measures)}">
        <div class="line">
          <span class="rank">${entry.rank}</span>
          <div class="who">
            <h3 id="name-${entry.rank}">${row.name}</h3>
            <p data-fact="background">${background(row)}</p>
          </div>
          <div class="scored" data-fact="score">
            <p class="total ${band?.name}"><b>${score}</b> <span>${band?.label}</span></p>
            ${scoreBar(row)}
            <p class="flags">${flags(row)}</p>
          </div>
          <div class="gaps">
            <p class="tally">
              ${required.of > 0 && html`<span><b>${required.met} of ${required.of}</b> required met</span>`}
              ${preferred.of > 0 && html`<small>${preferred.met} of ${preferred.of} preferred</small>`}
            </p>
            ${gaps(row, criteria)}
          </div>
        </div>
        <label class="pick scripted">
          <input type="checkbox" id="pick-${entry.rank}" aria-describedby="name-${entry.rank}"> Compare
        </label>
        <details id="evidence-${entry.rank}">
          <summary id="open-${entry.rank}" aria-describedby="name-${entry.rank}">Evidence</summary>
          ${evidenceOf(row, criteria)}
        </details>
      </li>
    `;
  }

  return (rows, criteria) => {
    const components = rows.find((row) => row.components.length)?.components ?? [];
    return html`
      <section id="ranking" aria-labelledby="ranking-title">
        <div class="section-head">
          <h2 id="ranking-title">Ranking</h2>
          <p class="legend">
            ${components.map(({ name }) =>
              html`<span><i class="swatch ${name}"></i>${wording.components[name]}</span>`
            )}
            ${rows.some((row) => row.components.some(({ known }) => !known)) &&
              html`<span><i class="swatch hollow"></i>Assumed</span>`}
          </p>
        </div>
        <ol class="people card">${rows.map((row) => item(row, criteria))}</ol>
        <p id="nobody" class="empty card" ${rows.length > 0 && html`hidden`}>
          ${rows.length ? "Nobody here fits these filters." : "Nobody has been ranked for this job yet."}
        </p>
      </section>
    `;
  };
}
