import type { RequirementStatus } from "../../domain/score/fit.ts";
import type { Pieces, Row } from "./pieces.ts";
import type { Section } from "./ranking.ts";
import type { Criterion } from "./view.ts";

/** Candidates against requirements. */
export function grid({ html, wording, mark }: Pieces): Section {
  /** More headings than this stand upright, to fit. */
  const LEVEL_HEADINGS = 8;

  const opensGroup = (criteria: Criterion[], at: number) =>
    at === 0 || criteria[at]?.importance !== criteria[at - 1]?.importance;

  const line = ({ entry, name, score, findings }: Row, criteria: Criterion[]) =>
    html`
      <tr data-rank="${entry.rank}">
        <th scope="row"><a href="#person-${entry.rank}"><span class="rank">${entry.rank}</span> ${name}</a></th>
        <td class="sum">${score}</td>
        ${findings.map((finding, at) => {
          const shown = finding && mark(finding.status);
          return opensGroup(criteria, at) ? html`<td class="first">${shown}</td>` : html`<td>${shown}</td>`;
        })}
      </tr>
    `;

  return (rows, criteria) => {
    if (!rows.length || !criteria.length) return html``;
    const groups = [...new Set(criteria.map(({ importance }) => importance))].map((importance) => ({
      heading: importance ? wording.importances[importance] : "Requirements",
      span: criteria.filter((criterion) => criterion.importance === importance).length,
    }));
    const statuses = Object.entries(wording.statuses) as [RequirementStatus, string][];
    const metBy = (at: number) => rows.filter(({ findings }) => findings[at]?.status === "met").length;
    return html`
      <section id="requirements" aria-labelledby="requirements-title">
        <div class="section-head">
          <h2 id="requirements-title">Requirements</h2>
          <p class="legend" aria-hidden="true">
            ${statuses.map(([status, label]) => html`<span>${mark(status)}${label}</span>`)}
          </p>
        </div>
        <div class="card">
          <div class="scroller" tabindex="0" role="group" aria-label="Candidates against requirements">
            <table id="grid" class="${criteria.length > LEVEL_HEADINGS ? "upright" : "level"}">
              <colgroup><col class="names"><col class="sums"></colgroup>
              ${groups.map(({ span }) => html`<colgroup span="${span}"></colgroup>`)}
              <thead>
                <tr>
                  <th scope="col" rowspan="2" class="corner">Candidate</th>
                  <th scope="col" rowspan="2" class="sum">Score</th>
                  ${groups.map(({ heading, span }) => html`<th scope="colgroup" colspan="${span}">${heading}</th>`)}
                </tr>
                <tr>
                  ${criteria.map(({ label }, at) =>
                    html`<th scope="col" class="criterion${
                      opensGroup(criteria, at) && " first"
                    }" title="${label}"><span>${label}</span></th>`
                  )}
                </tr>
              </thead>
              <tbody>${rows.map((row) => line(row, criteria))}</tbody>
              <tfoot>
                <tr>
                  <th scope="row" colspan="2">Met, of ${rows.length}</th>
                  ${criteria.map((_, at) => html`<td>${metBy(at)}</td>`)}
                </tr>
              </tfoot>
            </table>
          </div>
          <div id="cell-evidence" class="scripted" aria-live="polite">
            <p>Choose a mark to read its evidence. The arrow keys move between marks.</p>
          </div>
        </div>
      </section>
    `;
  };
}
