/** The small signs that every view shares. */
import type { RequirementStatus } from "../../domain/score/fit.ts";
import { bandOf, sentence, STATUSES } from "../wording.ts";

const ICONS = {
  met: "M3.5 8.5l3 3 6-7",
  partial: "M4 8h8",
  not_found: "M4.5 4.5l7 7m0-7l-7 7",
  unknown: "M5.8 6a2.2 2.2 0 1 1 3.4 1.9C8.4 8.4 8 8.8 8 9.6M8 12.2v.1",
  back: "M10 3L5 8l5 5",
  next: "M6 3l5 5-5 5",
  up: "M3 10l5-5 5 5",
  plus: "M8 3v10M3 8h10",
  edit: "M3 13l.7-3L11 2.7 13.3 5 6 12.3z",
  warning: "M8 2.5l6 10.5H2zM8 6.5v3M8 11.2v.1",
  upload: "M8 10.5v-8M5 5.5l3-3 3 3M2.5 10v3.5h11V10",
  download: "M8 2.5v8M5 7.5l3 3 3-3M2.5 10v3.5h11V10",
  hidden: "M1.5 8S4 3.7 8 3.7 14.5 8 14.5 8 12 12.3 8 12.3 1.5 8 1.5 8zM2.5 13.5l11-11",
};

export function Icon({ name }: { name: keyof typeof ICONS }) {
  return (
    <svg class="icon" viewBox="0 0 16 16" aria-hidden="true">
      <path d={ICONS[name]} />
    </svg>
  );
}

export function StatusMark({ status }: { status: RequirementStatus }) {
  return (
    <span class={`status ${status}`} role="img" aria-label={STATUSES[status]} title={STATUSES[status]}>
      <Icon name={status} />
    </span>
  );
}

export function Score({ total }: { total: number }) {
  // Rounded up, it could reach a band or a filter that the person is under.
  const shown = Math.floor(total);
  return (
    <span class={`score ${bandOf(total)}`}>
      <span class="unseen">Score</span> {shown}
    </span>
  );
}

/** `kind` gives the colour of a stage that has a name of its own. */
export function StageBadge({ stage, kind = stage }: { stage: string; kind?: string }) {
  return <span class="badge" data-stage={kind}>{sentence(stage)}</span>;
}

/** The key that does the same as the button that it stands in. */
export const Key = ({ name }: { name: string }) => <kbd aria-hidden="true">{name}</kbd>;
