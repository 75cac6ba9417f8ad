const css = String.raw;

/** Colours, type, and the marks and bars that every section uses. `--color-*` and `--font-sans` come from a chat host. */
export const THEME_STYLES = css`
  :root {
    color-scheme: light dark;
    --page: var(--color-background-secondary, light-dark(#f6f6f3, #121518));
    --card: var(--color-background-primary, light-dark(#fff, #1b1f24));
    --ink: var(--color-text-primary, light-dark(#1a2027, #e9ecef));
    --soft: var(--color-text-secondary, light-dark(#56606b, #a4adb8));
    --rule: light-dark(#e2e3e0, #30363e);
    --edge: light-dark(#878f98, #6f7985);
    --wash: light-dark(#f5f6f5, #22272e);
    --accent: light-dark(#17599c, #8cbcf2);
    --accent-wash: light-dark(#edf4fb, #1c2a3b);
    --good: light-dark(#14704b, #62cc9c);
    --good-wash: light-dark(#d9f0e3, #17392b);
    --care: light-dark(#7d4e00, #f0c06a);
    --care-wash: light-dark(#fcefcf, #3b2f15);
    --half: light-dark(#b0740a, #f0c06a);
    --lack: light-dark(#a53a2e, #f29b90);
  }
  :root[data-theme="light"] {
    color-scheme: light;
  }
  :root[data-theme="dark"] {
    color-scheme: dark;
  }
  .skill_overlap {
    --hue: light-dark(#1f5f9f, #6aa9ea);
  }
  .role_similarity {
    --hue: light-dark(#17909a, #4cc3c9);
  }
  .experience {
    --hue: light-dark(#7660b8, #ab98e8);
  }
  .qualifications {
    --hue: light-dark(#bd7d14, #e3b256);
  }
  .seniority_distance {
    --hue: light-dark(#bd5480, #e590b2);
  }
  .location_compatibility {
    --hue: light-dark(#66778a, #9aaabb);
  }

  *,
  ::before {
    box-sizing: border-box;
  }
  body {
    margin: 0;
    background: var(--page);
    color: var(--ink);
    font: 0.9375rem/1.45 var(--font-sans, -apple-system, "Segoe UI", Inter, Roboto, Arial, sans-serif);
    overflow-wrap: anywhere;
  }
  h1,
  h2,
  h3,
  h4,
  p,
  ol,
  ul,
  dl,
  dd,
  blockquote {
    margin: 0;
    padding: 0;
  }
  ol,
  ul {
    list-style: none;
  }
  b,
  h1,
  h2,
  h3,
  h4,
  th {
    font-weight: 600;
  }
  a {
    color: inherit;
    text-decoration: none;
  }
  :focus-visible {
    outline: 2px solid var(--accent);
    outline-offset: 2px;
  }
  section:focus-visible,
  .person:focus-visible {
    outline: none;
  }
  blockquote {
    font-family: Charter, "Charis SIL", Georgia, serif;
    font-size: 0.9688rem;
  }
  blockquote::before {
    content: "“";
  }
  blockquote::after {
    content: "”";
  }
  button,
  select,
  input[type="search"] {
    height: 2.25rem;
    padding: 0 0.75rem;
    border: 1px solid var(--edge);
    border-radius: 0.4rem;
    background: var(--card);
    color: var(--ink);
    font: inherit;
    font-size: 0.875rem;
  }
  ::placeholder {
    color: var(--soft);
  }
  button {
    cursor: pointer;
    white-space: nowrap;
  }
  button:hover {
    background: var(--wash);
  }
  button:disabled {
    color: var(--soft);
    cursor: progress;
  }
  input[type="checkbox"] {
    width: 1rem;
    height: 1rem;
    margin: 0;
    accent-color: var(--accent);
  }

  [hidden],
  :root:not(.live) .scripted,
  #shortlist:has(> nav #blind:checked) .named,
  #shortlist:not(:has(> nav #blind:checked)) .unnamed {
    display: none !important;
  }

  .card {
    border: 1px solid var(--rule);
    border-radius: 0.65rem;
    background: var(--card);
  }
  .empty {
    padding: 1.5rem;
    color: var(--soft);
    text-align: center;
  }
  .caution {
    padding: 0.5rem 0.75rem;
    border-radius: 0.4rem;
    background: var(--care-wash);
    color: var(--care);
  }

  .mark {
    display: inline-grid;
    place-content: center;
    width: 1.6em;
    height: 1.6em;
    border: 1px solid transparent;
    border-radius: 0.4em;
    font: 700 0.8125rem/1 system-ui, sans-serif;
    vertical-align: middle;
  }
  .met {
    background: var(--good-wash);
    color: var(--good);
  }
  .met::before {
    content: "✓";
  }
  .partial::before {
    content: "";
    width: 1.15em;
    height: 1.15em;
    border: 0.13em solid;
    border-radius: 50%;
    background: linear-gradient(90deg, currentColor 50%, transparent 0);
    color: var(--half);
    forced-color-adjust: none;
  }
  .not_found {
    color: var(--lack);
    font-weight: 400;
  }
  .not_found::before {
    content: "✕";
  }
  .unknown {
    border: 1px dashed var(--edge);
    border-radius: 50%;
    color: var(--soft);
  }
  .unknown::before {
    content: "?";
  }

  .bar {
    display: block;
    width: 100%;
    height: 0.7rem;
    overflow: visible;
  }
  .track {
    fill: var(--rule);
  }
  .fill {
    fill: var(--hue, var(--accent));
  }
  .assumed {
    fill: var(--card);
    stroke: var(--hue);
    stroke-dasharray: 3 2;
  }
  .swatch {
    width: 0.7rem;
    height: 0.7rem;
    border-radius: 2px;
    background: var(--hue);
  }
  .hollow {
    border: 1px dashed var(--soft);
  }

  .flag {
    display: inline-block;
    padding: 0 0.45rem;
    border-radius: 0.3rem;
    font-size: 0.75rem;
    line-height: 1.25rem;
  }
  .stage {
    background: var(--accent-wash);
    color: var(--accent);
    text-transform: capitalize;
  }
  .warning {
    background: var(--care-wash);
    color: var(--care);
  }
  .unsure {
    outline: 1px dashed var(--edge);
    outline-offset: -1px;
    color: var(--soft);
  }
`;
