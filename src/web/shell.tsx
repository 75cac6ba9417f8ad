import { useEffect, useRef } from "preact/hooks";
import { address, link } from "./address.ts";
import { blindReview } from "./blind.ts";
import { Empty, Page, Tabs } from "./components/layout.tsx";
import { Icon } from "./components/marks.tsx";
import { can, connection, session, signIn, signInFault } from "./connection.ts";
import { keysOff, useKeys } from "./keys.ts";
import { ask, Notices } from "./notices.tsx";
import { useWatchedFolders } from "./screens/intake/watching.ts";
import { useMailbox } from "./screens/mailbox.tsx";
import { SCREENS } from "./screens/mod.ts";

const KEYS = [
  ["J, K", "Next and previous person; so do the right and left arrows"],
  ["↑, ↓", "Scroll the resume"],
  ["A", "Advance to the next stage, and go on"],
  ["1 to 9", "Move to that stage, and go on"],
  ["R", "Reject, with a reason"],
  ["U", "Undo the last decision"],
  ["X", "Select, to compare, share or decide together"],
  ["E", "Show the next quote in the resume"],
  ["N", "Write a note; Ctrl+Enter saves it"],
  ["/", "Search"],
  ["?", "This list"],
];

function KeyList() {
  const [isOff, setOff] = keysOff();
  return (
    <>
      <dl class="facts">
        {KEYS.flatMap(([keys, meaning]) => [<dt key={keys}>{keys}</dt>, <dd key={meaning}>{meaning}</dd>])}
      </dl>
      <label class="row">
        <input type="checkbox" checked={!isOff} onChange={() => setOff(!isOff)} /> Use these keys
      </label>
    </>
  );
}

const showKeys = () => ask({ title: "Keys", body: <KeyList /> });

const TROUBLE = {
  unreachable: "The server is not answering. What you have typed is kept, and this page goes on when it is back.",
  "signed out": "This page is not signed in. Start talent-mcp again, and use the new link that it opens.",
};

/** What stands between her and the server, and the way past it. */
function Trouble() {
  if (connection.value === "unreachable") return <>{TROUBLE.unreachable}</>;
  if (!signIn.value) return <>{signInFault.value ?? TROUBLE["signed out"]}</>;
  return (
    <>
      {signInFault.value ? `Signing in failed: ${signInFault.value}.` : "You are signed out."} What you typed is kept.
      {" "}
      <button type="button" class="small" onClick={signIn.value.start}>Sign in</button>
    </>
  );
}

function Workspace() {
  const [, first = "", ...rest] = address.value.path.split("/");
  const screens = SCREENS.filter(({ needs }) => !needs || can(needs));
  const screen = screens.find(({ path }) => path === first) ?? (first ? undefined : screens[0]);
  const [isBlind, setBlind] = blindReview();
  const main = useRef<HTMLElement>(null);
  useKeys({ "?": showKeys });
  useWatchedFolders();
  useMailbox();
  // The link that she followed may be gone with its screen, and a screen reader would be left nowhere.
  useEffect(() => void (document.activeElement === document.body && main.current?.focus()), [address.value.path]);
  return (
    <>
      <header class="top">
        <button type="button" class="skip" onClick={() => main.current?.focus()}>Skip to the content</button>
        <a class="brand" href="#/" aria-label="Talent">
          <img src="icon.svg" alt="" /> <span>Talent</span>
        </a>
        <Tabs
          label="Main"
          tabs={screens.map(({ path, label }) => ({ label, href: link(`/${path}`), isCurrent: path === screen?.path }))}
        />
        {session.value?.isDemo && <span class="badge wide-only">Demo: fictional people, nothing is kept</span>}
        <button type="button" class="quiet" aria-pressed={isBlind === true} onClick={() => setBlind(!isBlind)}>
          <Icon name="hidden" /> <span class="label">Blind review</span>
        </button>
        <button type="button" class="quiet wide-only" onClick={showKeys}>Keys</button>
        {signIn.value && <button type="button" class="quiet wide-only" onClick={signIn.value.end}>Sign out</button>}
      </header>
      <main ref={main} tabIndex={-1}>
        {connection.value !== "open" && (
          <p class="trouble" role="alert">
            <Trouble />
          </p>
        )}
        {screen ? <screen.View key={screen.path} path={rest} /> : (
          <Page title="Not found">
            <Empty title="There is no such page, or it is not open to you">
              <a href="#/">Go to the start</a>
            </Empty>
          </Page>
        )}
      </main>
      <Notices />
    </>
  );
}

export function Shell() {
  if (session.value) return <Workspace />;
  return (
    <main>
      <Page title="Talent">
        <p role="alert">
          <Trouble />
        </p>
      </Page>
    </main>
  );
}
