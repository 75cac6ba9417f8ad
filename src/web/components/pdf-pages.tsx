/** A PDF as it looks. pdf.js draws it: no script, form or link of the file's own is ever made part of the page. */
import type * as PdfJs from "pdfjs-dist";
import { useEffect, useRef, useState } from "preact/hooks";
import { locator } from "../locate.ts";

const asset = (path: string): string => new URL(`pdf/${path}`, document.baseURI).href;
const MOST_CANVAS_WIDTH = 2400;
/** Printing does not wait for a page to be drawn. Each takes megabytes, so later ones print from their text. */
const DRAWN_AHEAD = 8;
/** A scan has no text to print from, beyond a stamp or a page number, so it is drawn wherever it stands. */
const MOST_TEXT_ON_A_SCAN = 200, MOST_DRAWN_AHEAD = 24;

let starting: Promise<{ pdfJs: typeof PdfJs; worker: PdfJs.PDFWorker }> | undefined;

/** One worker serves every resume, as starting one takes longer than drawing a page. */
const start = () =>
  starting ??= import(asset("pdf.min.mjs")).then((pdfJs: typeof PdfJs) => {
    pdfJs.GlobalWorkerOptions.workerSrc = asset("pdf.worker.min.mjs");
    return { pdfJs, worker: new pdfJs.PDFWorker() };
  });

function paint(page: PdfJs.PDFPageProxy, { sheet, canvas }: { sheet: HTMLElement; canvas: HTMLCanvasElement }) {
  const points = page.getViewport({ scale: 1 }).width;
  const width = Math.min(Math.max(sheet.clientWidth, points) * devicePixelRatio, MOST_CANVAS_WIDTH);
  const viewport = page.getViewport({ scale: width / points });
  Object.assign(canvas, { width: viewport.width, height: viewport.height });
  return page.render({ canvas, viewport }).promise.then(() => sheet.dataset.drawn = "", () => {});
}

/** Gives every page its place and its text at once. Those near the screen are drawn first. */
async function show(bytes: Uint8Array, { into, signal }: { into: HTMLElement; signal: AbortSignal }): Promise<void> {
  const { pdfJs, worker } = await start();
  signal.throwIfAborted();
  const loading = pdfJs.getDocument({
    data: bytes.slice(),
    worker,
    // Its own standard fonts have the right widths, which a system's stand-ins may not.
    useSystemFonts: false,
    verbosity: pdfJs.VerbosityLevel.ERRORS,
    cMapUrl: asset("cmaps/"),
    standardFontDataUrl: asset("standard_fonts/"),
    wasmUrl: asset("wasm/"),
  });
  signal.addEventListener("abort", () => void loading.destroy().catch(() => {}));
  const pdf = await loading.promise, ahead: (() => Promise<unknown>)[] = [];
  for (let number = 1; number <= pdf.numPages; number++) {
    const page = await pdf.getPage(number), viewport = page.getViewport({ scale: 1 });
    signal.throwIfAborted();
    const sheet = into.appendChild(document.createElement("div"));
    const canvas = sheet.appendChild(document.createElement("canvas"));
    const container = sheet.appendChild(document.createElement("div"));
    sheet.style.aspectRatio = `${viewport.width} / ${viewport.height}`;
    sheet.style.setProperty("--points", String(viewport.width));
    container.className = "text-layer";

    let drawing: Promise<unknown> | undefined;
    const draw = () => drawing ??= paint(page, { sheet, canvas });
    const near = new IntersectionObserver(
      (seen) => seen.some(({ isIntersecting }) => isIntersecting) && draw(),
      { root: into.closest(".scroller"), rootMargin: "50%" },
    );
    near.observe(sheet);
    signal.addEventListener("abort", () => near.disconnect());
    await new pdfJs.TextLayer({ textContentSource: page.streamTextContent(), container, viewport }).render();
    const isWanted = number <= DRAWN_AHEAD || container.textContent.length <= MOST_TEXT_ON_A_SCAN;
    if (isWanted && ahead.length < MOST_DRAWN_AHEAD) ahead.push(draw);
  }
  void ahead.reduce((done, draw) => done.then(() => signal.aborted || draw()), Promise.resolve<unknown>(undefined));
}

function rangeFinder(root: HTMLElement): (quote: string) => Range | undefined {
  const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT), nodes: { node: Node; start: number }[] = [];
  let text = "";
  for (let node; (node = walker.nextNode()); text += node.nodeValue) nodes.push({ node, start: text.length });
  const locate = locator(text);
  return (quote) => {
    const span = locate(quote);
    if (!span) return undefined;
    const first = nodes.findLast(({ start }) => start <= span.start)!;
    const last = nodes.findLast(({ start }) => start < span.end)!;
    const range = new Range();
    range.setStart(first.node, span.start - first.start);
    range.setEnd(last.node, span.end - last.start);
    return range;
  };
}

export function PdfPages({ bytes, quotes, current, onMiss }: {
  bytes: Uint8Array;
  quotes: string[];
  current?: string;
  /** The file cannot be drawn, or `current` is not in its text, as in a scan. */
  onMiss(): void;
}) {
  const pages = useRef<HTMLDivElement>(null);
  const [drawn, setDrawn] = useState<{ bytes: Uint8Array; find: ReturnType<typeof rangeFinder> }>();
  useEffect(() => {
    const into = pages.current!, leaving = new AbortController(), { signal } = leaving;
    show(bytes, { into, signal })
      .then(() => signal.aborted || setDrawn({ bytes, find: rangeFinder(into) }), () => signal.aborted || onMiss());
    return () => {
      leaving.abort();
      into.replaceChildren();
    };
  }, [bytes]);

  useEffect(() => {
    if (drawn?.bytes !== bytes) return;
    const range = current ? drawn.find(current) : undefined;
    if (current && !range) return onMiss();
    CSS.highlights.set("quotes", new Highlight(...[...new Set(quotes)].flatMap((quote) => drawn.find(quote) ?? [])));
    CSS.highlights.set("current", new Highlight(...range ? [range] : []));
    range?.startContainer.parentElement?.scrollIntoView({ block: "center" });
    return () => CSS.highlights.clear();
  }, [drawn, current, quotes.join("\n")]);
  return <div class="pdf-pages" ref={pages} />;
}
