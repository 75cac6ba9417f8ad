import type { ComponentChildren } from "preact";
import type { Importance } from "../../domain/advert/advert.ts";
import type { RequirementStatus } from "../../domain/score/fit.ts";
import { IMPORTANCES } from "../wording.ts";
import { Scroller } from "./layout.tsx";
import { Score, StatusMark } from "./marks.tsx";

export interface Criterion {
  label: string;
  importance: Importance;
}

export interface GridRow {
  id: string;
  /** The row's heading: a name, with whatever goes beside it. */
  person: ComponentChildren;
  total: number;
  statusOf(label: string): RequirementStatus | undefined;
}

/** People against criteria, must-haves first. */
export function Grid({ criteria, rows }: { criteria: Criterion[]; rows: GridRow[] }) {
  const groups = Object.entries(IMPORTANCES)
    .map(([importance, heading]) => ({ heading, own: criteria.filter((each) => each.importance === importance) }))
    .filter(({ own }) => own.length > 0);
  const columns = groups.flatMap(({ own }) =>
    own.map(({ label, importance }, i) => ({
      label,
      look: `${i === 0 ? "edge" : ""} ${importance === "preferred" ? "wish" : ""}`,
    }))
  );
  return (
    <Scroller label="People against criteria">
      <table class="grid">
        <thead>
          <tr>
            <th scope="col" rowSpan={2}>Candidate</th>
            <th scope="col" rowSpan={2}>Score</th>
            {groups.map(({ heading, own }) => (
              <th key={heading} scope="colgroup" colSpan={own.length} class="edge group">{heading}</th>
            ))}
          </tr>
          <tr>
            {columns.map(({ label, look }) => (
              <th key={label} scope="col" class={`upright ${look}`} title={label}>
                <span>{label}</span>
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map(({ id, person, total, statusOf }) => (
            <tr key={id}>
              <th scope="row">{person}</th>
              <td>
                <Score total={total} />
              </td>
              {columns.map(({ label, look }) => {
                const status = statusOf(label);
                return <td key={label} class={look}>{status && <StatusMark status={status} />}</td>;
              })}
            </tr>
          ))}
        </tbody>
      </table>
    </Scroller>
  );
}
