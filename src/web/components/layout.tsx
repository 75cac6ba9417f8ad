/** The parts that screens are laid out with. */
import type { ComponentChildren, VNode } from "preact";
import { useId, useLayoutEffect, useRef, useState } from "preact/hooks";
import { Icon } from "./marks.tsx";

interface Titled {
  title: string;
  children?: ComponentChildren;
}

export function useTitle(title: string): void {
  useLayoutEffect(() => void (document.title = `${title} · Talent`), [title]);
}

export function Page({ title, actions, children }: Titled & { actions?: ComponentChildren }) {
  useTitle(title);
  return (
    <div class="page">
      <div class="heading">
        <h1>{title}</h1>
        {actions}
      </div>
      {children}
    </div>
  );
}

export function Card({ title, hint, actions, children }: Titled & { hint?: string; actions?: ComponentChildren }) {
  return (
    <section class="card">
      <div class="heading">
        <div>
          <h2>{title}</h2>
          {hint && <p class="soft">{hint}</p>}
        </div>
        {actions}
      </div>
      {children}
    </section>
  );
}

/** A screen with nothing on it, which says what to do next. */
export function Empty({ title, children }: Titled) {
  return (
    <div class="empty">
      <h2>{title}</h2>
      {children}
    </div>
  );
}

export function Caution({ children }: { children: ComponentChildren }) {
  return (
    <div class="caution">
      <Icon name="warning" />
      <div>{children}</div>
    </div>
  );
}

export function Field({ label, children }: { label: string; children: ComponentChildren }) {
  return (
    <label class="field">
      <span>{label}</span>
      {children}
    </label>
  );
}

/** A table or text that may be wider or taller than its place, and that a keyboard can scroll. */
export function Scroller({ label, children }: { label: string; children: ComponentChildren }) {
  return <div class="scroller" role="group" aria-label={label} tabIndex={0}>{children}</div>;
}

/** The data once it has come; until then a quiet wait, or what went wrong. */
export function When<Data>({ loaded, children }: {
  loaded: { data?: Data; error?: Error };
  children: (data: Data) => VNode | null;
}) {
  if (loaded.error) return <p class="failure" role="alert">{loaded.error.message}</p>;
  return loaded.data === undefined ? <p class="waiting">Loading…</p> : children(loaded.data);
}

export interface Tab {
  label: string;
  href: string;
  isCurrent: boolean;
  count?: number;
}

export function Tabs({ label, tabs }: { label: string; tabs: Tab[] }) {
  const bar = useRef<HTMLElement>(null);
  // A narrow window shows only some. `scrollIntoView` would also move the page, and where the Tab key goes on from.
  useLayoutEffect(() => {
    const shown = bar.current!.getBoundingClientRect();
    const { left, right } = bar.current!.querySelector("[aria-current]")?.getBoundingClientRect() ?? shown;
    bar.current!.scrollLeft += Math.min(0, left - shown.left) + Math.max(0, right - shown.right);
  }, [tabs.findIndex(({ isCurrent }) => isCurrent)]);
  return (
    <nav ref={bar} class="tabs" aria-label={label}>
      {tabs.map(({ label, href, isCurrent, count }) => (
        <a key={label} href={href} aria-current={isCurrent ? "page" : undefined}>
          {label} {count !== undefined && <span class="count">{count.toLocaleString("en")}</span>}
        </a>
      ))}
    </nav>
  );
}

/** A modal form. The browser keeps the focus inside, closes it on Escape, and gives the focus back. */
export function Dialog({ title, action, isDestructive, onSubmit, onClose, children }: Titled & {
  /** The words on the button that submits. Without them the dialog can only be closed. */
  action?: string;
  isDestructive?: boolean;
  onSubmit?(values: FormData): unknown;
  onClose(): void;
}) {
  const dialog = useRef<HTMLDialogElement>(null), [isBusy, setBusy] = useState(false), id = useId();
  useLayoutEffect(() => {
    const element = dialog.current!;
    element.showModal();
    return () => element.close();
  }, []);
  async function submit(event: Event) {
    event.preventDefault();
    if (isBusy) return;
    setBusy(true);
    await onSubmit?.(new FormData(event.target as HTMLFormElement));
    setBusy(false);
  }
  return (
    <dialog ref={dialog} aria-labelledby={id} onCancel={onClose}>
      <form class="stack" onSubmit={submit}>
        <h2 id={id}>{title}</h2>
        {children}
        <div class="row end">
          {isBusy && <span class="waiting" role="status">Working…</span>}
          <button type="button" onClick={onClose}>{action && !isBusy ? "Cancel" : "Close"}</button>
          {action && (
            <button type="submit" aria-disabled={isBusy} class={isDestructive ? "danger" : "primary"}>{action}</button>
          )}
        </div>
      </form>
    </dialog>
  );
}
