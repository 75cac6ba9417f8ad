const css = String.raw;

/** A person's line, and the evidence under it. */
export const RANKING_STYLES = css`
  .people:not(:has(> :not([hidden]))) {
    display: none;
  }
  .people {
    overflow: clip;
  }
  .person {
    position: relative;
    padding: 0.9rem 1.1rem;
    box-shadow: 0 -1px var(--rule);
  }
  .person:has(> .pick :checked) {
    box-shadow: 0 -1px var(--rule), inset 3px 0 var(--accent);
  }
  .line {
    display: grid;
    grid-template-columns: 1.9rem minmax(0, 1fr) minmax(0, 1.1fr) minmax(0, 1.1fr);
    gap: 0.4rem 0;
    min-height: 3rem;
    padding-right: 7rem;
  }
  .rank {
    color: var(--soft);
    font-variant-numeric: tabular-nums;
    font-weight: 400;
    white-space: nowrap;
  }
  h3 {
    font-size: 1rem;
  }
  .who {
    padding-right: 1rem;
  }
  .who p,
  .gap {
    color: var(--soft);
    font-size: 0.8125rem;
  }
  .places {
    display: block;
  }
  .scored {
    display: grid;
    grid-template-columns: 3.4rem minmax(0, 1fr);
    align-content: start;
    padding-right: 2rem;
  }
  .scored .bar {
    margin-top: 0.45rem;
  }
  .total {
    grid-row: span 2;
    color: var(--soft);
    font-size: 0.75rem;
    line-height: 1.2;
  }
  .total b {
    display: block;
    color: var(--ink);
    font-size: 1.5rem;
    line-height: 1.1;
  }
  .strong,
  .strong b {
    color: var(--good);
  }
  .flags {
    display: flex;
    flex-wrap: wrap;
    align-items: start;
    gap: 0.25rem;
    margin-top: 0.45rem;
  }
  .tally {
    display: flex;
    flex-wrap: wrap;
    align-items: baseline;
    gap: 0 0.75rem;
    font-size: 0.875rem;
  }
  .tally small {
    color: var(--soft);
    font-size: 0.8125rem;
  }
  .gap {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  .gap .mark {
    font-size: 0.625rem;
  }
  .pick,
  summary {
    position: absolute;
    right: 1.1rem;
    display: flex;
    align-items: center;
    gap: 0.45rem;
    width: 5.5rem;
    height: 1.5rem;
    font-size: 0.8125rem;
    white-space: nowrap;
    cursor: pointer;
  }
  .pick {
    top: 2.45rem;
    color: var(--soft);
  }
  summary {
    top: 0.85rem;
    color: var(--accent);
    font-weight: 600;
  }
  summary::-webkit-details-marker {
    display: none;
  }
  summary::before {
    content: "";
    width: 0.45rem;
    height: 0.45rem;
    margin: 0 0.35rem 0 0.2rem;
    border: solid;
    border-width: 0 2px 2px 0;
    rotate: -45deg;
  }
  [open] > summary::before {
    rotate: 45deg;
  }

  .evidence {
    margin: 0.9rem 0 0.2rem 1.9rem;
    font-size: 0.875rem;
  }
  .evidence .caution {
    margin-bottom: 0.4rem;
  }
  h4 {
    margin: 1rem 0 0.35rem;
    color: var(--soft);
    font-size: 0.75rem;
    letter-spacing: 0.06em;
    text-transform: uppercase;
  }
  dt {
    font-weight: 600;
  }
  .points {
    color: var(--soft);
  }
  .points b {
    color: var(--ink);
  }
  .points .bar {
    width: 5.75rem;
    height: 0.3rem;
    margin: 0.1rem 0 0.25rem;
  }
  dd p {
    color: var(--soft);
  }
  .finding {
    display: grid;
    grid-template-columns: minmax(0, 1fr) minmax(0, 3fr);
    gap: 0.1rem 1rem;
    padding: 0.4rem 0;
    border-top: 1px solid var(--rule);
  }
  .finding dd,
  #cell-evidence > div {
    display: grid;
    grid-template-columns: 7.25rem minmax(0, 1fr);
  }
  .status {
    display: flex;
    align-items: start;
    gap: 0.4rem;
    white-space: nowrap;
  }
  .contacts {
    margin-top: 0.75rem;
    color: var(--soft);
    font-size: 0.8125rem;
  }

  @media screen and (max-width: 56rem) {
    .line {
      grid-template-columns: 1.9rem minmax(0, 1fr) minmax(0, 1.2fr);
    }
    .gaps {
      grid-column: 2 / -1;
    }
    .scored {
      padding-right: 0.5rem;
    }
  }
  @media screen and (max-width: 40rem) {
    .person {
      padding-inline: 0.75rem;
    }
    .line {
      grid-template-columns: 1.9rem minmax(0, 1fr);
      padding-right: 0;
    }
    .who {
      min-height: 3.1rem;
      padding-right: 6rem;
    }
    .scored {
      grid-column: 2;
      padding-right: 0;
    }
    .pick,
    summary {
      right: 0.75rem;
    }
    .evidence {
      margin-left: 0;
    }
    .finding,
    .finding dd,
    #cell-evidence > div {
      grid-template-columns: minmax(0, 1fr);
    }
  }
`;
