import { type Kysely, sql } from "kysely";

interface Span {
  id: string;
  knownBy: string;
  from: string;
  to?: string;
}

interface Event {
  isMerge: boolean;
  at: string;
  /** Of a split, the first is the record that was split. */
  pair: string[];
}

/** A merge names its two ids in no set order. The one that was kept is the first to be named again. */
function keptFirst(events: Event[], ownerOf: (id: string) => string): Event[] {
  const named = new Map<string, number>();
  const rank = (id: string) => named.get(id) ?? events.length * 2 + Number(ownerOf(id) !== id);
  return [...events.entries()].reverse().map(([i, event]) => {
    const pair = event.isMerge ? event.pair.toSorted((a, b) => rank(a) - rank(b)) : event.pair;
    for (const [place, id] of pair.entries()) named.set(id, i * 2 + place);
    return { ...event, pair };
  }).reverse();
}

function replay(events: Event[], ownerOf: (id: string) => string): Span[] {
  const spans: Span[] = [];
  for (const { isMerge, at, pair: [first = "", second = ""] } of keptFirst(events, ownerOf)) {
    const [from, to] = isMerge ? [second, first] : [first, second];
    // A split does not say which former ids left, but their present owner does.
    const leaves = (id: string) =>
      id === to || (ownerOf(id) !== ownerOf(from) &&
        (ownerOf(id) === ownerOf(to) || spans.some((span) => span.id === id && span.knownBy === to)));
    const moving = spans.filter((span) => !span.to && span.knownBy === from && (isMerge || leaves(span.id)));
    for (const span of moving) span.to = at;
    const ids = [...isMerge ? [from] : [], ...moving.map(({ id }) => id)];
    spans.push(...ids.filter((id) => id !== to).map((id) => ({ id, knownBy: to, from: at })));
  }
  return spans;
}

/** `0010_id_spans` has only the ids that were merged straight into their owner. The audit trail tells of the others. */
export async function up(db: Kysely<unknown>): Promise<void> {
  const rows = async <Row>(query: string) => (await sql.raw<Row>(query).execute(db)).rows;
  const events = (await rows<{ tool: string; at: string; records: string }>(
    `select tool, at, records from audit_events where error is null and
      (tool = 'merge_candidates' and outcome = 'merged' or tool = 'split_candidate') order by seq`,
  )).map(({ tool, at, records }) => ({
    isMerge: tool === "merge_candidates",
    at,
    pair: (JSON.parse(records).candidate ?? []).slice(0, 2) as string[],
  })).filter(({ pair }) => pair.length === 2);
  const merged = await rows<{ id: string; candidate_id: string }>("select id, candidate_id from merged_ids");
  const owners = new Map(merged.map(({ id, candidate_id }) => [id, candidate_id]));
  const stored = Map.groupBy(
    await rows<{ id: string; known_by: string; starts_at: string }>("select id, known_by, starts_at from id_spans"),
    ({ id }) => id,
  );
  for (const [id, spans] of Map.groupBy(replay(events, (id) => owners.get(id) ?? id), ({ id }) => id)) {
    const first = spans[0]!;
    if (stored.get(id)?.some((row) => row.known_by === first.knownBy && row.starts_at <= first.from)) continue;
    for (const { knownBy, from, to } of spans) {
      await sql`insert into id_spans (id, known_by, starts_at, ends_at) values (${id}, ${knownBy}, ${from}, ${
        to ?? null
      })
        on conflict do nothing`.execute(db);
    }
  }
}
