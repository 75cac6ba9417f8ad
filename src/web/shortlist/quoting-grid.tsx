import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { link } from "../address.ts";
import { type Criterion, Grid } from "../components/grid.tsx";
import { StatusMark } from "../components/marks.tsx";
import { Stage } from "./ranking.tsx";
import { nameOf, type ShownEntry } from "./shown.ts";

const STEPS: Record<string, [rows: number, columns: number]> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
};
/** The name and the score. */
const LEADING_CELLS = 2;

/** The grid, with the quote behind one of its marks. `entries` must keep its identity while it is the same. */
export function QuotingGrid({ entries, criteria }: { entries: ShownEntry[]; criteria: Criterion[] }) {
  const holder = useRef<HTMLDivElement>(null);
  const [at, setAt] = useState<{ row: number; column: number }>();
  // Thousands of marks are not drawn again for each arrow key.
  const grid = useMemo(() => (
    <Grid
      criteria={criteria}
      rows={entries.map((entry) => ({
        id: entry.candidateId,
        total: entry.total,
        statusOf: (label) => entry.requirements.find((each) => each.label === label)?.status,
        person: (
          <div class="who">
            <span class="rank soft number">{entry.rank}</span>
            <a class="name grow" href={link("/", { person: String(entry.rank) })}>{nameOf(entry)}</a>
            <Stage entry={entry} />
          </div>
        ),
      }))}
    />
  ), [entries, criteria]);
  useLayoutEffect(() => {
    const cell = at && holder.current?.querySelector("tbody")?.rows[at.row]?.cells[at.column + LEADING_CELLS];
    cell?.classList.add("pointed");
    cell?.scrollIntoView({ block: "nearest", inline: "nearest" });
    return () => cell?.classList.remove("pointed");
  }, [at, grid]);

  function point(row: number, column: number) {
    if (entries[row] && criteria[column]) setAt({ row, column });
  }
  function onClick({ target }: MouseEvent) {
    const cell = (target as Element).closest("td");
    if (cell) point(cell.closest("tr")!.sectionRowIndex, cell.cellIndex - LEADING_CELLS);
  }
  function onKeyDown(event: KeyboardEvent) {
    const step = STEPS[event.key];
    if (!step || event.altKey || event.metaKey) return;
    event.preventDefault();
    point(at ? at.row + step[0] : 0, at ? at.column + step[1] : 0);
  }
  const entry = at && entries[at.row];
  const verdict = entry?.requirements.find(({ label }) => label === criteria[at!.column]?.label);
  return (
    <div class="sheet compare" ref={holder} {...{ onClick, onKeyDown }}>
      {grid}
      <p class="quoted screen-only" aria-live="polite">
        {entry && verdict
          ? (
            <>
              <StatusMark status={verdict.status} /> <b>{nameOf(entry)} · {verdict.label}</b>{" "}
              {verdict.evidence && <q>{verdict.evidence}</q>} {verdict.detail}
            </>
          )
          : <span class="soft">Choose a mark to read its evidence. The arrow keys move between marks.</span>}
      </p>
    </div>
  );
}
