import type { Screen } from "./controls.ts";

/** Searches, filters and sorts the ranking and the grid together. */
export function filters({ all, one, make }: Screen): void {
  const search = one<HTMLInputElement>("#search");
  const show = one<HTMLSelectElement>("#show");
  const must = one<HTMLSelectElement>("#must");
  const sort = one<HTMLSelectElement>("#sort");
  const [blind] = all<HTMLInputElement>("#blind");
  const lines = all("#grid tbody tr");

  const people = all(".person").map((item, at) => ({
    item,
    line: lines[at],
    traits: item.dataset.traits?.split(" ") ?? [],
    measures: JSON.parse(item.dataset.measures ?? "{}") as Record<string, number>,
    texts: new Map<string, string>(),
  }));
  type Person = typeof people[number];

  const fold = (text: string) => text.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase();

  /** Only what the blind switch lets through, or a search would tell which of them has a name. */
  function textOf({ item, texts }: Person, selector: string): string {
    const unseen = blind?.checked ? ".named" : ".unnamed";
    let text = texts.get(unseen + selector);
    if (text === undefined) {
      const copy = make("div", ...all(selector, item).flatMap((element) => [element.cloneNode(true), " "]));
      for (const element of all(unseen, copy)) element.remove();
      texts.set(unseen + selector, text = fold(copy.textContent ?? ""));
    }
    return text;
  }

  function filter(): void {
    const words = fold(search.value).split(/\s+/).filter(Boolean);
    const traits = [show.value, must.value].filter(Boolean);
    // The label of a requirement that was not found is no reason to match.
    const searched = ".who, blockquote, .contacts, .stage, .finding:has(.met) dt";
    for (const person of people) {
      person.item.hidden = !traits.every((trait) => person.traits.includes(trait)) ||
        !words.every((word) => textOf(person, searched).includes(word));
      if (person.line) person.line.hidden = person.item.hidden;
    }
    const shown = people.filter(({ item }) => !item.hidden).length;
    one("#shown").textContent = words.length || traits.length ? `Showing ${shown} of ${people.length}` : "";
    one("#nobody").hidden = shown > 0;
  }

  function order(): void {
    const collator = new Intl.Collator(undefined, { numeric: true });
    const sorted = people.toSorted((a, b) =>
      sort.value === "name"
        ? collator.compare(textOf(a, "h3"), textOf(b, "h3"))
        : (b.measures[sort.value] ?? -1) - (a.measures[sort.value] ?? -1)
    );
    const current = all(".person");
    if (sorted.every(({ item }, at) => item === current[at])) return;
    for (const { item, line } of sorted) {
      item.parentElement?.append(item);
      line?.parentElement?.append(line);
    }
  }

  for (const field of [search, show, must, blind]) field?.addEventListener("input", filter);
  for (const field of [sort, blind]) field?.addEventListener("input", order);
  filter();
  order();
}
