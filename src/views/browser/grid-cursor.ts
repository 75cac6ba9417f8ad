import type { Screen } from "./controls.ts";

/** Makes the grid one stop for the Tab key, with arrow keys inside it, and quotes the evidence for the chosen mark. */
export function gridCursor({ all, one, make, copy }: Screen): void {
  const grid = one("#grid");
  const scroller = one("#requirements .scroller");
  const labels = all(".criterion", grid).map((heading) => heading.textContent ?? "");
  /** The name and the score come before the marks. */
  const FIRST_MARK = 2;
  let current: HTMLTableCellElement | undefined;

  function choose(cell: HTMLTableCellElement | undefined): void {
    if (!cell) return;
    current?.removeAttribute("tabindex");
    current?.classList.remove("chosen");
    current = cell;
    cell.tabIndex = -1;
    cell.classList.add("chosen");
    cell.focus();
    const person = one(`#person-${cell.parentElement?.dataset.rank}`);
    const at = cell.cellIndex - FIRST_MARK;
    one("#cell-evidence").replaceChildren(
      make("p", make("b", ...copy("h3", person)), ` · ${labels[at]}`),
      make("div", ...copy(`[data-fact="${at}"]`, person)),
    );
  }

  for (const link of all("a", grid)) link.tabIndex = -1;

  grid.onclick = ({ target }) => {
    const cell = (target as Element).closest<HTMLTableCellElement>("tbody td");
    if (cell && cell.cellIndex >= FIRST_MARK) choose(cell);
  };

  scroller.onkeydown = (event) => {
    const lines = all<HTMLTableRowElement>("tbody tr:not([hidden])", grid);
    const line = lines.findIndex((line) => line === current?.parentElement);
    const column = current?.cellIndex ?? FIRST_MARK;
    if (event.key === "Enter" && line >= 0) {
      event.preventDefault();
      return one("a", lines[line]).click();
    }
    const moves: Record<string, [number, number]> = {
      ArrowUp: [line - 1, column],
      ArrowDown: [line + 1, column],
      ArrowLeft: [line, column - 1],
      ArrowRight: [line, column + 1],
      PageUp: [line - 10, column],
      PageDown: [line + 10, column],
      Home: [line, FIRST_MARK],
      End: [line, Infinity],
    };
    const move = moves[event.key];
    if (!move || event.altKey || event.metaKey) return;
    event.preventDefault();
    const [down, across] = line < 0 ? [0, FIRST_MARK] : move;
    const within = (value: number, [least, most]: [number, number]) => Math.max(least, Math.min(most, value));
    choose(
      lines[within(down, [0, lines.length - 1])]?.cells[within(across, [FIRST_MARK, FIRST_MARK + labels.length - 1])],
    );
  };
}
