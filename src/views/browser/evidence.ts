import type { Component } from "../../domain/fit/fit.ts";
import type { Markup } from "./markup.ts";
import type { Pieces, Row } from "./pieces.ts";
import type { Criterion, Finding } from "./view.ts";

/**
 * Why one person has their score. The grid and the comparison copy each `data-fact` from here, so that a quotation is
 * in the file only once.
 */
export function evidence({ html, wording, mark }: Pieces): (row: Row, criteria: Criterion[]) => Markup {
  function componentItem(component: Component, { quote, veil }: Row): Markup {
    const { name, known, weight, weightedScore, rawScore, detail, evidence } = component;
    const reasons = html`<p>${quote(detail)}</p>${
      evidence && html`<blockquote dir="auto">${quote(evidence)}</blockquote>`
    }`;
    const isPlace = name === "location_compatibility";
    return html`
      <div class="component ${name}">
        <dt>${wording.components[name]}</dt>
        <dd data-fact="${name}">
          <span class="points"><b>${+weightedScore.toFixed(1)}</b> of ${+(weight * 100).toFixed(1)}</span>
          <svg class="bar" aria-hidden="true">
            <rect class="track" width="100%" height="100%" rx="2" />
            <rect class="${known ? "fill" : "assumed"}" width="${Math.round(rawScore * 100)}%" height="100%" rx="2" />
          </svg>
          ${!known && html`<span class="flag unsure">Assumed: the resume does not say</span>`}
          ${isPlace ? html`<p>${veil(quote(detail), "The place is hidden.")}</p>` : reasons}
        </dd>
      </div>
    `;
  }

  function findingItem({ label, status, evidence, detail }: Finding, { quote }: Row, at: number): Markup {
    return html`
      <div class="finding">
        <dt dir="auto">${label}</dt>
        <dd data-fact="${at}">
          <span class="status"><span aria-hidden="true">${mark(status)}</span>${wording.statuses[status]}</span>
          <div>
            ${evidence && html`<blockquote dir="auto">${quote(evidence)}</blockquote>`}
            ${detail && html`<p>${quote(detail)}</p>`}
          </div>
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
          <dl class="findings">${items}</dl>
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
        ${row.components.length > 0 && html`
          <h4>Points</h4>
          <dl class="components">${row.components.map((component) => componentItem(component, row))}</dl>
        `}
        ${findings(row, criteria)}
        <p class="contacts">${contacts && row.veil(`${contacts} · `)}Reference ${candidateId}</p>
      </div>
    `;
  };
}
