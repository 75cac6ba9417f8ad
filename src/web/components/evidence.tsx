/** Why someone has their score: each requirement with its quote, and the parts of the total. */
import type { ComponentChildren } from "preact";
import type { Component, RequirementFit } from "../../domain/score/fit.ts";
import { actorName, COMPONENTS, IMPORTANCES } from "../wording.ts";
import { StatusMark } from "./marks.tsx";

export type Verdict = RequirementFit & { overriddenBy?: string };

export function Verdicts({ verdicts, current, onShow, actions }: {
  verdicts: Verdict[];
  /** The label whose quote is being shown in the resume. */
  current?: string;
  onShow?(verdict: Verdict): void;
  actions?(verdict: Verdict): ComponentChildren;
}) {
  return (
    <>
      {Object.entries(IMPORTANCES).map(([importance, heading]) => {
        const own = verdicts.filter((verdict) => verdict.importance === importance);
        return own.length > 0 && (
          <section key={importance} class="verdicts" data-importance={importance}>
            <h3>
              {heading} <span class="count">{own.filter(({ status }) => status === "met").length} of {own.length}</span>
            </h3>
            <ul>
              {own.map((verdict) => {
                const { label, status, evidence, detail, overriddenBy } = verdict;
                const words = (
                  <>
                    <b>{label}</b> {evidence && <q>{evidence}</q>}
                    {detail && <small>{detail}</small>}
                    {overriddenBy && <small class="ruling">Ruled by {actorName(overriddenBy)}</small>}
                  </>
                );
                return (
                  <li key={label}>
                    <StatusMark status={status} />
                    {evidence && onShow
                      ? (
                        <button
                          type="button"
                          class="words"
                          aria-pressed={label === current}
                          onClick={() => onShow(verdict)}
                        >
                          {words}
                        </button>
                      )
                      : <div class="words">{words}</div>}
                    {actions?.(verdict)}
                  </li>
                );
              })}
            </ul>
          </section>
        );
      })}
    </>
  );
}

export function ScoreParts({ components }: { components: Component[] }) {
  return (
    <ul class="score-parts">
      {components.filter(({ weight }) => weight > 0).map(({ name, known, rawScore, weight, weightedScore, detail }) => (
        <li key={name}>
          <b>{COMPONENTS[name]}</b>
          <Bar share={rawScore} isAssumed={!known} />
          <span class="soft number">{Math.round(weightedScore)} of {Math.round(weight * 100)}</span>
          <small>{detail}</small>
        </li>
      ))}
    </ul>
  );
}

export function Bar({ share, isAssumed }: { share: number; isAssumed?: boolean }) {
  return (
    <span class={isAssumed ? "bar assumed" : "bar"} aria-hidden="true">
      <span style={{ width: `${Math.round(share * 100)}%` }} />
    </span>
  );
}
