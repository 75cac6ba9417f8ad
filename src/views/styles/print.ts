const css = String.raw;

/** Paper gets what the screen shows (filters, open evidence, hidden names), in light colours and with no controls. */
export const PRINT_STYLES = css`
  @page {
    margin: 13mm 11mm;
  }
  @media print {
    :root,
    :root[data-theme] {
      color-scheme: light;
      --page: #fff;
      font-size: 12px;
      print-color-adjust: exact;
    }
    #shortlist {
      max-width: none;
      padding: 0;
    }
    nav,
    .filters,
    .pick,
    summary,
    button,
    #cell-evidence,
    #comparison:has(.scroller[hidden]) {
      display: none !important;
    }
    .line {
      padding-right: 0;
    }
    .line,
    .finding,
    .person:not(:has([open])),
    tr,
    .files li,
    footer {
      break-inside: avoid;
    }
    .section-head,
    h4 {
      break-after: avoid;
    }
    #requirements {
      break-inside: avoid;
    }
    .card {
      border-width: 1px 0;
      border-radius: 0;
    }
    .scroller {
      max-height: none;
      overflow: visible;
    }
    thead,
    #grid tfoot,
    th {
      position: static !important;
    }
    tfoot {
      display: table-row-group;
    }

    /* However many requirements there are, they share the width of the sheet. */
    table {
      table-layout: fixed;
    }
    .names {
      width: 13rem;
    }
    .sums {
      width: 3rem;
    }
    #grid tbody a,
    .level .criterion span {
      width: auto;
    }
    #grid tbody a {
      line-height: 1.2;
      white-space: normal;
    }
    #grid td {
      height: 1.8rem;
      padding: 0;
    }
    #grid .chosen {
      outline: none;
    }
    #grid .sum {
      padding: 0;
    }
    .upright .mark {
      font-size: 0.625rem;
    }
    .upright .criterion span {
      max-height: 15rem;
      -webkit-line-clamp: 1;
    }
    #comparison table {
      min-width: 0;
    }
  }
`;
