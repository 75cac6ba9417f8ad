/** What the app says and asks: a notice at the foot of the page, and one dialog at a time. */
import { signal } from "@preact/signals";
import type { ComponentChildren, VNode } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { Dialog } from "./components/layout.tsx";
import { Icon } from "./components/marks.tsx";
import { call, change } from "./connection.ts";
import { remembered } from "./remembered.ts";
import type { Question, Results, ToolName } from "./tools.ts";

const NOTICE_MS = 8000;

interface Notice {
  text: string;
  isFailure?: boolean;
  action?: { label: string; run(): unknown };
}

const notice = signal<Notice | undefined>(undefined);
const dialog = signal<VNode | undefined>(undefined);
addEventListener("hashchange", () => dialog.value = undefined);

export const tell = (text: string, action?: Notice["action"]): void => void (notice.value = { text, action });

/** Runs what she asked for, and tells her if it fails. Gives whether it went through. */
export async function attempt(work: () => Promise<unknown>): Promise<boolean> {
  try {
    await work();
    return true;
  } catch (error) {
    notice.value = { text: (error as Error).message, isFailure: true };
    return false;
  }
}

const failure = signal<string | undefined>(undefined);

/** Opens a form in a dialog. If `onSubmit` fails, the dialog says why and stays open with what she typed. */
export function ask({ title, action, isDestructive, body, onSubmit }: {
  title: string;
  action?: string;
  isDestructive?: boolean;
  body: ComponentChildren;
  onSubmit?(values: FormData): Promise<unknown>;
}): void {
  const [, setTyped] = remembered(draftName(title));
  const close = () => {
    setTyped(undefined);
    if (dialog.value === opened) dialog.value = undefined;
  };
  const submit = (values: FormData) => onSubmit?.(values).then(close, (error) => failure.value = error.message);
  const opened: VNode = (
    <Dialog key={title} {...{ title, action, isDestructive }} onSubmit={submit} onClose={close}>
      {body}
      <KeepTyped name={draftName(title)} />
      <Failure />
    </Dialog>
  );
  failure.value = undefined;
  dialog.value = opened;
}

const draftName = (title: string): string => `dialog.${location.hash}.${title}`;

/** If a reload or Back closes a dialog, what she had typed is there again when she opens it. */
function KeepTyped({ name }: { name: string }) {
  const marker = useRef<HTMLElement>(null);
  useEffect(() => {
    const form = marker.current!.closest("form")!, [typed = [], setTyped] = remembered<string[]>(name);
    const fields = () => [
      ...form.querySelectorAll<HTMLInputElement>("textarea, input:not([type=radio], [type=checkbox], [type=file])"),
    ];
    for (const [i, field] of fields().entries()) {
      if (typed[i] === undefined) continue;
      field.value = typed[i];
      field.dispatchEvent(new Event("input"));
    }
    form.addEventListener("input", () => setTyped(fields().map(({ value }) => value)));
  }, []);
  return <i ref={marker} hidden />;
}

const Failure = () => failure.value ? <p class="failure" role="alert">{failure.value}</p> : null;

/** Puts a destructive tool's own question to her, and runs the tool if she agrees. */
export async function askFirst<Name extends ToolName>(tool: Name, args: object, { title, action, onDone }: {
  title: string;
  action: string;
  onDone(result: Results[Name]): unknown;
}): Promise<void> {
  const { message, confirmationHandle } = await call(tool, args) as unknown as Question;
  ask({
    title,
    action,
    isDestructive: true,
    body: <p class="lines">{message}</p>,
    onSubmit: async () => onDone(await change(tool, { ...args, confirmationHandle })),
  });
}

export function Notices() {
  const shown = notice.value, dismiss = () => notice.value = undefined;
  useEffect(() => {
    const timer = shown && !shown.isFailure ? setTimeout(dismiss, NOTICE_MS) : undefined;
    return () => clearTimeout(timer);
  }, [shown]);
  return (
    <>
      <div class="notices" role="status">
        {shown && (
          <div class="notice" data-failure={shown.isFailure}>
            <span>{shown.text}</span>
            {shown.action && <button type="button" onClick={shown.action.run}>{shown.action.label}</button>}
            <button type="button" aria-label="Dismiss" onClick={dismiss}>
              <Icon name="not_found" />
            </button>
          </div>
        )}
      </div>
      {dialog.value}
    </>
  );
}
