import type { Component } from "../../domain/score/fit.ts";
import type { Markup } from "./markup.ts";
import type { Pieces, Row } from "./pieces.ts";
import type { Criterion, Finding } from "./view.ts";

/**
 * Why one person has their score. The grid and the comparison copy each `data-fact` from here, so that a quotation is
 * in the file only once.
 */
export function evidence({ html, wording, mark }: Pieces): (row: Row, criteria: Criterion[]) => Markup {
  const quotation = (text: string | undefined, { quote }: Row) =>
    text && html`<blockquote dir="auto">${quote(text)}</blockquote>`;

  function componentItem(
    { name, known, weight, weightedScore, rawScore, detail, evidence }: Component,
    row: Row,
  ): Markup {
    const reasons = name === "location_compatibility"
      ? html`<p>${row.veil(detail, "The place is hidden.")}</p>`
      : html`<p>${row.quote(detail)}</p>${quotation(evidence, row)}`;
    return html`
      <div class="finding">
        <dt>${wording.components[name]}</dt>
        <dd data-fact="${name}">
          <div class="points ${name}">
            <b>${+weightedScore.toFixed(1)}</b> of ${+(weight * 100).toFixed(1)}
            <svg class="bar" aria-hidden="true">
              <rect class="track" width="100%" height="100%" rx="2" />
              <rect class="${known ? "fill" : "assumed"}" width="${Math.round(rawScore * 100)}%" height="100%" rx="2" />
            </svg>
          </div>
          <div>${reasons}${!known && html`<span class="flag unsure">Assumed</span>`}</div>
        </dd>
      </div>
    `;
  }

  function findingItem({ label, status, evidence, detail }: Finding, row: Row, at: number): Markup {
    return html`
      <div class="finding">
        <dt dir="auto">${label}</dt>
        <dd data-fact="${at}">
          <span class="status"><span aria-hidden="true">${mark(status)}</span>${wording.statuses[status]}</span>
          <div>${quotation(evidence, row)}${detail && html`<p>${row.quote(detail)}</p>`}</div>
        </dd>
      </div>
    `;
  }

  function findings(row: Row, criteria: Criterion[]): Markup[] {
    return [...new Set(criteria.map(({ importance }) => importance))].flatMap((importance) => {
      const items = row.findings.flatMap((finding, at) =>
        finding && criteria[at]?.importance === importance ? [findingItem(finding, row, at)] : []
      );
      const heading = importance ? wording.importances[importance] : "Requirements";
      return items.length
        ? [html`
          <h4>${heading}</h4>
          <dl>${items}</dl>
        `]
        : [];
    });
  }

  return (row, criteria) => {
    const { email, phone, file, candidateId, warnings, brief } = row.entry;
    const contacts = [email, phone, file].filter(Boolean).join(" · ");
    return html`
      <div class="evidence">
        ${warnings.map(({ code, message }) =>
          message && html`<p class="caution"><b>${wording.warnings[code]}.</b> ${row.quote(message)}</p>`
        )}
        ${brief && html`<p class="caution">The evidence for this person has not been loaded.</p>`}
        ${findings(row, criteria)}
        ${row.components.length > 0 && html`
          <h4>Points</h4>
          <dl>${row.components.map((component) => componentItem(component, row))}</dl>
        `}
        <p class="contacts">${contacts && row.veil(`${contacts} · `)}Reference ${candidateId}</p>
      </div>
    `;
  };
}
