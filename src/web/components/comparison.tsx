import type { ComponentChildren } from "preact";
import type { Fit } from "../../domain/score/fit.ts";
import { COMPONENTS, IMPORTANCES } from "../wording.ts";
import { Bar } from "./evidence.tsx";
import { Scroller } from "./layout.tsx";
import { Score, StatusMark } from "./marks.tsx";

export interface Compared {
  id: string;
  name: string;
  /** What stands under the name, such as a title and a stage. */
  about?: ComponentChildren;
  fit: Fit;
}

/** People side by side, with their own words for each criterion. On a phone they stand one under another. */
export function Comparison({ people }: { people: Compared[] }) {
  const { requirements = [], components = [] } = people[0]?.fit ?? {};
  const group = (heading: string, rows: { label: string; cell(fit: Fit): ComponentChildren }[]) =>
    rows.length > 0 && (
      <tbody key={heading}>
        <tr class="group">
          <th scope="rowgroup" colSpan={people.length + 1}>{heading}</th>
        </tr>
        {rows.map(({ label, cell }) => (
          <tr key={label}>
            <th scope="row">{label}</th>
            {people.map(({ id, name, fit }) => <td key={id} data-name={name}>{cell(fit)}</td>)}
          </tr>
        ))}
      </tbody>
    );
  const verdict = (label: string) => (fit: Fit) => {
    const { status = "unknown", evidence, detail } = fit.requirements.find((each) => each.label === label) ?? {};
    return (
      <div class="verdict">
        <StatusMark status={status} />
        <div>{evidence && <q>{evidence}</q>} {detail && <small>{detail}</small>}</div>
      </div>
    );
  };
  const part = (name: string) => (fit: Fit) => {
    const { rawScore = 0, known, detail } = fit.components.find((each) => each.name === name) ?? {};
    return (
      <div>
        <Bar share={rawScore} isAssumed={!known} /> <small>{detail}</small>
      </div>
    );
  };
  return (
    <Scroller label="People side by side">
      <table class="comparison">
        <thead>
          <tr>
            <td />
            {people.map(({ id, name, about, fit }) => (
              <th key={id} scope="col">
                <div class="row">
                  <Score total={fit.total} /> <b>{name}</b>
                </div>
                {about}
              </th>
            ))}
          </tr>
        </thead>
        {Object.entries(IMPORTANCES).map(([importance, heading]) =>
          group(
            heading,
            requirements.filter((each) => each.importance === importance)
              .map(({ label }) => ({ label, cell: verdict(label) })),
          )
        )}
        {group(
          "Parts of the score",
          components.filter(({ weight }) => weight > 0).map(({ name }) => ({
            label: COMPONENTS[name],
            cell: part(name),
          })),
        )}
      </table>
    </Scroller>
  );
}
