import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import { isBlind } from "../../blind.ts";
import { Scroller, When } from "../../components/layout.tsx";
import { MarkedText } from "../../components/marked-text.tsx";
import { Icon } from "../../components/marks.tsx";
import { PdfPages } from "../../components/pdf-pages.tsx";
import { call } from "../../connection.ts";
import { bytesOf, download } from "../../files.ts";
import { useKeys } from "../../keys.ts";
import { useLoaded } from "../../loading.ts";
import { attempt } from "../../notices.tsx";
import { remembered } from "../../remembered.ts";
import type { Results } from "../../tools.ts";
import type { PersonProps } from "./person.tsx";

type Document = Results["get_resume"];

const largerResume = () => remembered<boolean>("largerResume");
const SCROLL_STEP = 120;
const TOO_NARROW_FOR_A_PAGE = matchMedia("(width < 600px)");

function Picture({ bytes, type, onMiss }: { bytes: Uint8Array<ArrayBuffer>; type: string; onMiss(): void }) {
  const url = useMemo(() => URL.createObjectURL(new Blob([bytes], { type })), [bytes]);
  useEffect(() => () => URL.revokeObjectURL(url), [url]);
  return <img class="paper" src={url} alt="The resume as it was scanned. Choose Text to read it." onError={onMiss} />;
}

function Shown({ resume, quotes = [], current }: Pick<PersonProps, "quotes" | "current"> & { resume: Document }) {
  const { text, headings, original } = resume;
  const [prefersText = TOO_NARROW_FOR_A_PAGE.matches, setPrefersText] = remembered<boolean>("prefersText");
  const [isLarge = false, setLarge] = largerResume();
  const bytes = useMemo(() => original && bytesOf(original.base64), [original]);
  // A quote that the original cannot show is shown in the text.
  const [missed, setMissed] = useState<{ quote?: string }>();
  const onMiss = () => setMissed({ quote: current });
  const isPdf = original?.mimeType === "application/pdf";
  const showsText = !bytes || prefersText || (missed !== undefined && missed.quote === current);
  useEffect(() => void (current && !isPdf && onMiss()), [current]);
  const choose = (text: boolean) => () => (setPrefersText(text), setMissed(undefined));
  return (
    <>
      <div class="switch" role="group" aria-label="Show the resume as">
        {bytes && <button type="button" aria-pressed={!showsText} onClick={choose(false)}>Original</button>}
        {bytes && <button type="button" aria-pressed={showsText} onClick={choose(true)}>Text</button>}
        <button type="button" aria-pressed={isLarge} onClick={() => setLarge(!isLarge)}>Larger</button>
      </div>
      <Scroller label="Resume">
        {showsText || !bytes
          ? (
            <div class="paper">
              <MarkedText {...{ text, headings, quotes, current }} />
            </div>
          )
          : isPdf
          ? <PdfPages key={isLarge} {...{ bytes, quotes, current, onMiss }} />
          : <Picture bytes={bytes} type={original!.mimeType} onMiss={onMiss} />}
      </Scroller>
    </>
  );
}

/** Saves one of a person's files, by its number in their list, as it came in. */
export function DownloadButton(
  { candidateId, number, filename }: { candidateId: string; number: number; filename: string },
) {
  const save = () =>
    attempt(async () => download(filename, bytesOf((await call("get_original", { candidateId, number })).base64)));
  return (
    <button type="button" aria-label={`Download ${filename}`} onClick={save}>
      <Icon name="download" /> Download
    </button>
  );
}

const resumeArgs = (candidateId: string, jobId?: string) => ({ candidateId, jobId, blind: isBlind() });
let expected: { key: string; resume: Promise<Document> } | undefined;

/** Asks for the resume that is about to be shown, so that it does not wait for the rest of the record. */
export function expectResume(candidateId: string, jobId: string): void {
  const args = resumeArgs(candidateId, jobId);
  expected = { key: JSON.stringify(args), resume: call("get_resume", args) };
  expected.resume.catch(() => {});
}

function resumeFor(args: object): Promise<Document> {
  const early = expected?.key === JSON.stringify(args) ? expected.resume : undefined;
  expected = undefined;
  return early ?? call("get_resume", args);
}

export function Resume({ candidate, job, quotes, current }: PersonProps) {
  const args = resumeArgs(candidate.id, job?.id);
  // A file can be megabytes, so it is fetched again only when the person's files change.
  const question = [args, candidate.documents, candidate.corrected];
  const loaded = useLoaded(question, () => resumeFor(args), { live: false });
  const pane = useRef<HTMLDivElement>(null);
  const scroll = (top: number) => () =>
    (document.activeElement?.closest(".scroller") ?? pane.current?.querySelector(".scroller"))?.scrollBy({ top });
  useKeys({ ArrowDown: scroll(SCROLL_STEP), ArrowUp: scroll(-SCROLL_STEP) });
  return (
    <div class="resume" ref={pane} data-large={largerResume()[0]}>
      <When loaded={loaded.isStale ? {} : loaded}>
        {(resume) => <Shown key={JSON.stringify(question)} {...{ resume, quotes, current }} />}
      </When>
    </div>
  );
}
