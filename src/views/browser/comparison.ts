import type { Screen } from "./controls.ts";

/** Sets the evidence of the ticked people side by side. */
export function comparison({ all, one, make, copy }: Screen): void {
  const section = one("#comparison");

  function heading(scope: "col" | "row" | "rowgroup", ...children: (Node | string)[]): HTMLTableCellElement {
    return Object.assign(make("th", ...children), { scope });
  }

  function table(people: HTMLElement[]): HTMLTableElement {
    const line = (label: string, fact: string) =>
      make(
        "tr",
        heading("row", label),
        ...people.map((person) => make("td", ...copy(`[data-fact="${fact}"]`, person))),
      );

    // Someone whose evidence has not been loaded has fewer facts than the others.
    const groups = new Map<string, Map<string, string>>();
    for (const list of people.flatMap((person) => all(".evidence dl", person))) {
      const title = list.previousElementSibling?.textContent ?? "";
      const facts = groups.get(title) ?? new Map<string, string>();
      for (const fact of all("dd", list)) {
        facts.set(fact.dataset.fact ?? "", fact.previousElementSibling?.textContent ?? "");
      }
      groups.set(title, facts);
    }

    return make(
      "table",
      make(
        "thead",
        make("tr", heading("col", "Candidate"), ...people.map((person) => heading("col", ...copy("h3", person)))),
      ),
      make("tbody", line("Score", "score"), line("Background", "background")),
      ...[...groups].map(([title, facts]) =>
        make(
          "tbody",
          make("tr", Object.assign(heading("rowgroup", title), { colSpan: people.length + 1 })),
          ...[...facts].map(([fact, label]) => line(label, fact)),
        )
      ),
    );
  }

  function update(): void {
    const people = all(".person:has(.pick :checked)");
    const holder = one(".scroller", section);
    holder.replaceChildren(people.length ? table(people) : "");
    holder.style.setProperty("--people", String(people.length));
    holder.hidden = one("#pick-none").hidden = people.length === 0;
    one(".empty", section).hidden = people.length > 0;
    one("#picked").textContent = people.length ? String(people.length) : "";
  }

  function pick(chosen: HTMLElement[]): void {
    for (const box of all<HTMLInputElement>(".pick input")) box.checked = chosen.includes(box);
    update();
  }

  one(".people").addEventListener("change", update);
  one("#pick-top").onclick = () => pick(all(".person:not([hidden]) .pick input").slice(0, 3));
  one("#pick-none").onclick = () => {
    pick([]);
    one("#pick-top").focus();
  };
  update();
}
