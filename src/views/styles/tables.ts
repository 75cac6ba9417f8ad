const css = String.raw;

/** The grid of requirements, and the comparison. Both keep their headings in sight while they scroll. */
export const TABLE_STYLES = css`
  .scroller {
    max-height: min(78vh, 46rem);
    overflow: auto;
    border-radius: 0.6rem;
    isolation: isolate;
  }
  table {
    width: 100%;
    border-spacing: 0;
    font-size: 0.875rem;
  }
  th,
  td {
    border-bottom: 1px solid var(--rule);
  }
  th,
  thead,
  tfoot {
    background: var(--card);
  }
  thead {
    position: sticky;
    top: 0;
    z-index: 2;
  }
  th[scope="row"],
  thead tr:first-child th:first-child {
    position: sticky;
    left: 0;
    z-index: 1;
    text-align: left;
  }

  #grid {
    overflow-wrap: break-word;
  }
  #grid td {
    height: 2.1rem;
    padding: 0 0.1rem;
    text-align: center;
    scroll-margin: 13rem 2rem 3rem 14rem;
  }
  #grid :is(th[scope="row"], .corner) {
    padding: 0.3rem 0.5rem 0.3rem 1.1rem;
  }
  #grid tbody a {
    display: block;
    width: 12rem;
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
    line-height: 1.5rem;
  }
  #grid a:hover {
    color: var(--accent);
  }
  #grid .rank {
    display: inline-block;
    min-width: 1.6rem;
  }
  #grid .sum {
    padding: 0.3rem 0.5rem;
    font-weight: 600;
    white-space: nowrap;
  }
  #grid thead th {
    color: var(--soft);
    font-size: 0.75rem;
    vertical-align: bottom;
  }
  #grid th[scope="colgroup"] {
    padding: 0.5rem 0.6rem 0.35rem;
    border-left: 1px solid var(--rule);
    letter-spacing: 0.06em;
    text-align: left;
    text-transform: uppercase;
    white-space: nowrap;
  }
  #grid .criterion {
    padding: 0.45rem 0;
    color: var(--ink);
    font-weight: 400;
    line-height: 1.1;
  }
  #grid .first {
    border-left: 1px solid var(--rule);
  }
  .names,
  .sums {
    width: 1%;
  }
  .criterion span {
    display: -webkit-inline-box;
    overflow: hidden;
    -webkit-box-orient: vertical;
    vertical-align: bottom;
  }
  .level .criterion span {
    width: 5.5rem;
    font-size: 0.8125rem;
    line-height: 1.25;
    -webkit-line-clamp: 4;
  }
  .upright .criterion span {
    height: max-content;
    max-height: 9rem;
    writing-mode: vertical-rl;
    rotate: 180deg;
    text-align: left;
    -webkit-line-clamp: 2;
  }
  #grid tbody tr:hover > * {
    background: var(--wash);
  }
  .live #grid tbody td:not(.sum) {
    cursor: pointer;
  }
  #grid .chosen {
    outline: 2px solid var(--accent);
    outline-offset: -2px;
    border-radius: 0.3rem;
  }
  #grid tfoot {
    position: sticky;
    bottom: 0;
    z-index: 2;
    color: var(--soft);
    font-size: 0.75rem;
  }
  #grid tfoot :is(th, td) {
    border-bottom: 0;
    box-shadow: 0 -1px var(--rule);
    white-space: nowrap;
  }
  #cell-evidence {
    display: grid;
    align-content: center;
    gap: 0.25rem;
    min-height: 4.5rem;
    padding: 0.6rem 1.1rem;
    border-top: 1px solid var(--rule);
    color: var(--soft);
    font-size: 0.875rem;
  }
  #cell-evidence :is(b, blockquote, .status) {
    color: var(--ink);
  }

  #comparison :is(th, td) {
    padding: 0.55rem 1.1rem;
    text-align: left;
    vertical-align: top;
  }
  #comparison td {
    border-left: 1px solid var(--rule);
  }
  #comparison td p:not(.total) {
    color: var(--soft);
  }
  #comparison table {
    table-layout: fixed;
    min-width: calc(11rem + var(--people) * 15rem);
  }
  #comparison thead th:first-child {
    width: 11rem;
  }
  #comparison thead th + th {
    border-left: 1px solid var(--rule);
    font-size: 1rem;
  }
  #comparison .total {
    margin-bottom: 0.4rem;
  }
  #comparison .total b {
    display: inline;
  }
  #comparison th[scope="rowgroup"] {
    padding-block: 0.3rem;
    background: var(--wash);
    color: var(--soft);
    font-size: 0.75rem;
    letter-spacing: 0.06em;
    text-transform: uppercase;
  }

  @media screen and (max-width: 40rem) {
    #grid :is(th[scope="row"], .corner) {
      padding-left: 0.6rem;
    }
    #grid tbody a {
      width: 7.5rem;
    }
    #grid td {
      scroll-margin-left: 9rem;
    }
    #comparison :is(th, td) {
      padding-inline: 0.6rem;
    }
    #comparison th[scope="row"] {
      font-size: 0.75rem;
      hyphens: auto;
    }
    #comparison thead th:first-child {
      width: 6.5rem;
    }
    #comparison table {
      min-width: calc(6.5rem + var(--people) * 11rem);
    }
  }
`;
