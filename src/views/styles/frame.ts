const css = String.raw;

/** The heading, controls and notes around the sections. */
export const FRAME_STYLES = css`
  html {
    scroll-padding-top: 4rem;
  }
  #shortlist {
    max-width: 76rem;
    margin: 0 auto;
    padding: 2.25rem 1.5rem;
  }
  header {
    display: flex;
    flex-wrap: wrap;
    align-items: end;
    justify-content: space-between;
    gap: 1rem 3rem;
  }
  header p {
    color: var(--soft);
  }
  h1 {
    margin: 0.15rem 0 0.3rem;
    font-size: 2rem;
    line-height: 1.15;
    letter-spacing: -0.02em;
  }
  h2 {
    font-size: 1.1875rem;
    letter-spacing: -0.01em;
  }
  header .kicker {
    color: var(--accent);
    font-size: 0.75rem;
    font-weight: 600;
    letter-spacing: 0.09em;
    text-transform: uppercase;
  }
  .figures {
    display: flex;
    flex-wrap: wrap;
    gap: 0.75rem 1.25rem;
    color: var(--soft);
    font-size: 0.8125rem;
  }
  .figures li {
    padding-left: 0.75rem;
    border-left: 2px solid var(--rule);
  }
  .figures b {
    display: block;
    color: var(--ink);
    font-size: 1.625rem;
    line-height: 1.15;
  }

  nav {
    position: sticky;
    top: 0;
    z-index: 5;
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0.25rem 1rem;
    margin-top: 1.25rem;
    padding: 0.5rem 0;
    border-bottom: 1px solid var(--rule);
    background: var(--page);
  }
  .links {
    display: flex;
    flex: auto;
    flex-wrap: wrap;
    gap: 0 1.5rem;
    font-weight: 600;
  }
  .links a {
    padding: 0.4rem 0;
    white-space: nowrap;
  }
  .links a:hover {
    color: var(--accent);
  }
  .links span:not(:empty) {
    padding: 0.1rem 0.45rem;
    border-radius: 1rem;
    background: var(--rule);
    font-size: 0.75rem;
  }
  .links #picked:not(:empty) {
    background: var(--accent);
    color: var(--card);
  }
  .switch {
    display: flex;
    align-items: center;
    gap: 0.5rem;
    min-height: 1.75rem;
    font-size: 0.875rem;
    cursor: pointer;
  }
  @media (forced-colors: none) {
    #blind {
      width: 2.1rem;
      height: 1.2rem;
      border-radius: 1rem;
      background: radial-gradient(circle closest-side, var(--card) 72%, transparent 78%) left / 1.2rem no-repeat
        var(--edge);
      appearance: none;
      cursor: pointer;
    }
    #blind:checked {
      background-color: var(--accent);
      background-position: right;
    }
  }

  .filters {
    display: flex;
    flex-wrap: wrap;
    align-items: end;
    gap: 0.6rem 0.75rem;
    margin-top: 1rem;
  }
  .filters label {
    display: grid;
    flex: 1 1 7rem;
    gap: 0.15rem;
    min-width: 0;
    color: var(--soft);
    font-size: 0.75rem;
  }
  .filters .wide {
    flex: 2 1 10rem;
  }
  .filters :is(input, select) {
    width: 100%;
    min-width: 0;
    text-overflow: ellipsis;
  }
  #shown:not(:empty) {
    margin-top: 0.6rem;
    color: var(--accent);
    font-weight: 600;
  }

  section {
    margin-top: 2.25rem;
  }
  #ranking {
    margin-top: 1.5rem;
  }
  .section-head {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: space-between;
    gap: 0.3rem 1.5rem;
    margin-bottom: 0.65rem;
  }
  .section-head p {
    display: flex;
    flex-wrap: wrap;
    gap: 0.25rem 0.9rem;
    color: var(--soft);
    font-size: 0.8125rem;
  }
  .legend span {
    display: inline-flex;
    align-items: center;
    gap: 0.35rem;
  }
  .files {
    overflow: hidden;
  }
  .files li {
    display: grid;
    grid-template-columns: 1fr 2fr;
    gap: 0.1rem 1.5rem;
    padding: 0.7rem 1.1rem;
    box-shadow: 0 -1px var(--rule);
  }
  .files span {
    color: var(--soft);
  }
  footer {
    display: grid;
    gap: 0.4rem;
    max-width: 52rem;
    margin-top: 2.25rem;
    color: var(--soft);
    font-size: 0.8125rem;
  }
  .more {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0.5rem 1rem;
    margin-top: 0.75rem;
    color: var(--soft);
  }

  /* In a chat the view scrolls by itself, so that a long ranking does not bury the conversation. */
  .hosted body {
    max-height: var(--room, 44rem);
    overflow-y: auto;
    scroll-padding-top: 4rem;
  }
  .hosted {
    overflow: hidden;
  }
  .hosted #shortlist {
    padding: 1rem;
  }
  .hosted h1 {
    font-size: 1.5rem;
  }
  .hosted .scroller {
    max-height: calc(var(--room, 44rem) - 13rem);
    min-height: 0;
  }
  #more {
    width: 100%;
    height: auto;
    min-height: 2.25rem;
    margin-top: 0.5rem;
    white-space: normal;
  }
  .hosted :is(#print, .kicker, .figures) {
    display: none;
  }
  .hosted :is(nav, .filters) {
    margin-top: 0.5rem;
  }
  .hosted #ranking {
    margin-top: 1rem;
  }

  @media screen and (max-width: 40rem) {
    #shortlist {
      padding: 1.25rem 0.75rem;
    }
    h1 {
      font-size: 1.5rem;
    }
    nav {
      position: static;
    }
    .links {
      flex-basis: 100%;
      gap: 0 0.9rem;
      font-size: 0.8125rem;
    }
    .switch {
      flex: 1;
    }
    .figures {
      display: grid;
      flex: auto;
      grid-template-columns: 1fr 1fr;
    }
    .filters .wide {
      flex-basis: 100%;
    }
    .filters > :not(.wide) {
      flex: 1 1 40%;
    }
    .files li {
      grid-template-columns: 1fr;
    }
  }
`;
