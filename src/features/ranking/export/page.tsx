import { MADE_BY } from "../../../domain/own-export.ts";
import { redactors } from "./blind.ts";
import { htmlDocument } from "./document.tsx";
import type { Redact } from "./identity.ts";
import type { Shortlist, ShortlistEntry, Shown, ShownEntry } from "./shortlist.ts";
import { WORDING } from "./wording.ts";

/** One file that holds everything. `blind` says that identities are out already. */
export function shortlistPage(shortlist: Shortlist, { blind }: { blind: boolean }): Promise<string> {
  const { job: { id, mark, title, location }, entries, versions, ...rest } = shortlist;
  const redactorOf = blind ? undefined : redactors(shortlist);
  const data: Shown = {
    ...rest,
    job: { id, mark, title, location },
    entries: entries.map((entry) => shownEntry(entry, redactorOf?.(entry))),
    madeBy: `${MADE_BY} (${versions}).`,
    blind,
  };
  return htmlDocument({ title: `Shortlist: ${title}`, script: "page", data, body: <WithoutScripts {...data} /> });
}

function shownEntry({ identifying: _, ...entry }: ShortlistEntry, redact?: Redact): ShownEntry {
  const components = entry.components.filter(({ weight }) => weight > 0);
  const texts = [
    entry.title,
    entry.opinion?.summary,
    ...entry.opinion?.strengths ?? [],
    ...entry.opinion?.gaps ?? [],
    ...entry.warnings.map(({ message }) => message),
    ...[...components, ...entry.requirements].flatMap(({ evidence, detail }) => [evidence, detail]),
  ];
  const withheld = redact && [...new Set(texts)].flatMap((text): [string, string][] => {
    const redacted = text && redact(text);
    return text && redacted && redacted !== text ? [[text, redacted]] : [];
  });
  return { ...entry, components, withheld };
}

/** What the preview of a mail program or a phone shows. Where scripts run, the full view takes its place. */
function WithoutScripts({ job, filter, madeAt, entries, unreadable, madeBy }: Shown) {
  const line = (...parts: unknown[]) => parts.filter(Boolean).join(" · ");
  return (
    <main class="plain">
      <h1>{job.title}</h1>
      <p>{line(filter, madeAt?.slice(0, 10), "Open this file in a browser to sort, filter and compare")}</p>
      {entries.map(({ candidateId, rank, name, knownAs, total, stage, title, requirements, warnings }) => (
        <details key={candidateId}>
          <summary>
            <b>{rank}. {name ?? knownAs}</b> {line(`Score ${Math.floor(total)}`, stage, title)}
          </summary>
          {warnings.map(({ code, message }) => <p key={code}>{message}</p>)}
          {requirements.map(({ label, status, evidence, detail }) => (
            <p key={label}>
              <b>{WORDING.statuses[status]}: {label}</b> {evidence && <q>{evidence}</q>} {detail}
            </p>
          ))}
        </details>
      ))}
      {unreadable.map(({ file, message }) => <p key={file}>Not read: {file}. {message}</p>)}
      <p>{madeBy}</p>
    </main>
  );
}
