import type { Content, Markup } from "./markup.ts";
import type { Pieces, Row } from "./pieces.ts";
import type { Section } from "./ranking.ts";
import type { Criterion, View } from "./view.ts";

/** The whole view: heading, controls and sections. What has the class `scripted` shows only once the script runs. */
export function layout(
  { html, wording, count, criteriaOf, rowsOf }: Pieces,
  sections: { ranking: Section; grid: Section },
): (view: View) => Markup {
  const option = (value: string, label: string) => html`<option value="${value}">${label}</option>`;
  const [strong, good] = wording.bands;

  function heading({ job, totalMatches, unreadable, blind }: View, rows: Row[], criteria: Criterion[]): Markup {
    const among = (test: (row: Row) => boolean) => rows.filter(test).length;
    const figure = (amount: number, label: string) => html`<li><b>${amount}</b> ${label}</li>`;
    const ranked = count(totalMatches, "candidate");
    const firstRank = rows[0]?.entry.rank ?? 1;
    const stretch = firstRank > 1 ? `Ranks ${firstRank} to ${rows.at(-1)?.entry.rank}` : `Top ${rows.length}`;
    const facts = [
      job.location,
      rows.length < totalMatches ? `${stretch} of ${ranked}` : ranked,
      criteria.length > 0 && count(criteria.length, "requirement"),
    ];
    const warned = among(({ entry }) => entry.warnings.length > 0);
    return html`
      <header>
        <div>
          <p class="kicker">${blind ? "Blind shortlist" : "Shortlist"}</p>
          <h1 dir="auto">${job.title}</h1>
          <p>${facts.filter(Boolean).join(" · ")}</p>
        </div>
        <ul class="figures">
          ${good && figure(among(({ score }) => score >= good.from), `here at ${good.from} or more`)}
          ${rows.length > 0 && rows.every(({ required }) => required.of > 0) &&
            figure(among(({ required }) => required.met === required.of), "with all required met")}
          ${warned > 0 && figure(warned, "with a warning")}
          ${unreadable.length > 0 && figure(unreadable.length, "could not be read")}
        </ul>
      </header>
    `;
  }

  function navigation({ unreadable, blind }: View, hasGrid: boolean): Markup {
    return html`
      <nav aria-label="Sections">
        <div class="links">
          <a href="#ranking">Ranking</a>
          ${hasGrid && html`<a href="#requirements">Requirements</a>`}
          <a href="#comparison" class="scripted">Side by side <span id="picked"></span></a>
          ${unreadable.length > 0 && html`<a href="#unreadable">Unreadable <span>${unreadable.length}</span></a>`}
        </div>
        ${!blind && html`<label class="switch"><input type="checkbox" role="switch" id="blind"> Hide names</label>`}
        <button type="button" id="print" class="scripted">Print</button>
      </nav>
    `;
  }

  function filters(rows: Row[], criteria: Criterion[]): Markup {
    const components = rows.find((row) => row.components.length)?.components ?? [];
    const hasRequired = criteria.some(({ importance }) => importance === "required");
    return html`
      <div class="filters scripted" role="search">
        <label class="wide">Search <input type="search" id="search" placeholder="Name, title or evidence"></label>
        <label>Show
          <select id="show">
            ${option("", "Everyone")}
            ${[strong, good].map((band) => band && option(band.name, `Score ${band.from} or more`))}
            ${hasRequired && option("complete", "All required met")}
            ${option("warned", "With a warning")}
          </select>
        </label>
        <label>Must meet
          <select id="must">${option("", "Anything")}${criteria.map(({ label }, at) =>
            option(`met-${at}`, label)
          )}</select>
        </label>
        <label>Sort by
          <select id="sort">
            ${option("total", "Score")}
            ${hasRequired && option("required", "Required met")}
            ${rows.some(({ entry }) => entry.experienceMonths) && option("months", "Years worked")}
            ${components.map(({ name }) => option(name, `${wording.components[name]} points`))}
            ${option("name", "Name")}
          </select>
        </label>
        <button type="button" id="expand">Open all evidence</button>
      </div>
      <p id="shown" role="status"></p>
    `;
  }

  const comparison = html`
    <section id="comparison" class="scripted" aria-labelledby="comparison-title">
      <div class="section-head">
        <h2 id="comparison-title">Side by side</h2>
        <p>
          <button type="button" id="pick-top">Compare the first three</button>
          <button type="button" id="pick-none">Clear</button>
        </p>
      </div>
      <p class="empty card">Tick “Compare” beside people in the ranking to read their evidence together.</p>
      <div class="scroller card" tabindex="0" role="group" aria-label="The chosen candidates" hidden></div>
    </section>
  `;

  function unreadableFiles({ unreadable, blind }: View): Content {
    return unreadable.length > 0 && html`
      <section id="unreadable" aria-labelledby="unreadable-title">
        <div class="section-head">
          <h2 id="unreadable-title">Unreadable files</h2>
          <p>These are not in the ranking. Someone should open them, or ask for another copy.</p>
        </div>
        <ul class="files card">
          ${unreadable.map(({ file, message }, at) =>
            html`
              <li ${!blind && html`class="named"`}><b><bdi>${file}</bdi></b> <span>${message}</span></li>
              ${!blind && html`<li class="unnamed"><b>File ${at + 1}</b> <span>${wording.unreadable}</span></li>`}
            `
          )}
        </ul>
      </section>
    `;
  }

  const notes = ({ blind, versions }: View) =>
    html`
      <footer>
        <p>
          <b>A score is a guide to reading, and the decision is yours.</b> It runs from 0 to 100, and measures what a
          resume says against what the advert asks. “Not found” means that the resume does not show it, which is worth a
          question. Where a resume gives nothing to judge by, the points are assumed, and drawn hollow.
        </p>
        <p>
          ${blind
            ? "Names, contacts, places, employers and file names were taken out. A quotation may still hint at who wrote it."
            : "“Hide names” changes only what is shown. To share this without identities, ask for a blind export."}
        </p>
        ${versions && html`<p>Made by talent-mcp (${versions}).</p>`}
      </footer>
    `;

  return (view) => {
    const criteria = criteriaOf(view);
    const rows = rowsOf(view, criteria);
    const anyone = rows.length > 0;
    return html`
      ${heading(view, rows, criteria)}
      ${anyone && navigation(view, criteria.length > 0)}
      <main>
        ${anyone && filters(rows, criteria)}
        ${sections.ranking(rows, criteria)}
        ${sections.grid(rows, criteria)}
        ${anyone && comparison}
        ${unreadableFiles(view)}
      </main>
      ${notes(view)}
    `;
  };
}
