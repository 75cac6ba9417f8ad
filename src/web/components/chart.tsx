/** A bar chart that is also a table, so that each figure can be read out, and none depends on colour or length. */
import type { ComponentChildren } from "preact";
import { Scroller } from "./layout.tsx";

export interface ChartRow {
  label: string;
  /** The length of its bar. Without it the row has none. */
  value?: number;
  needsLook?: boolean;
  cells: ComponentChildren[];
}

/** The bars show the first of `columns`. `line` is a value to mark across them. */
export function Chart({ title, heading, columns, rows, line }: {
  title: string;
  heading: string;
  columns: string[];
  rows: ChartRow[];
  line?: number;
}) {
  const most = Math.max(0, ...rows.map(({ value = 0 }) => value)) || 1;
  const along = (value: number) => `${100 * value / most}%`;
  return (
    <Scroller label={title}>
      <table class="list chart">
        <caption class="unseen">{title}</caption>
        <thead>
          <tr>{[heading, ...columns].map((name) => <th key={name} scope="col">{name}</th>)}</tr>
        </thead>
        <tbody>
          {rows.map(({ label, value, needsLook, cells: [first, ...rest] }, i) => (
            <tr key={i}>
              <th scope="row">{label}</th>
              <td>
                <div class="measure">
                  <b class="number">{first}</b>
                  {value !== undefined && (
                    <svg aria-hidden="true" data-care={needsLook}>
                      <rect y="15%" height="70%" rx="3" width={along(value)} />
                      {line !== undefined && <line x1={along(line)} x2={along(line)} y2="100%" />}
                    </svg>
                  )}
                </div>
              </td>
              {rest.map((cell, at) => <td key={at} class="number">{cell}</td>)}
            </tr>
          ))}
        </tbody>
      </table>
    </Scroller>
  );
}
