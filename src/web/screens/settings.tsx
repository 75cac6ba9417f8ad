import { useState } from "preact/hooks";
import { Card, Page } from "../components/layout.tsx";
import { call, can, session, signIn } from "../connection.ts";
import { ask, attempt } from "../notices.tsx";
import { remembered } from "../remembered.ts";
import { actorName, counted, people } from "../wording.ts";

const CHAT_CLIENTS = {
  "claude-desktop": "Claude Desktop",
  "claude-code": "Claude Code",
  cursor: "Cursor",
  vscode: "VS Code",
};

function Backup({ suggested }: { suggested: string }) {
  const [file = suggested, setFile] = remembered<string>("backupFile"), [outcome, setOutcome] = useState("");
  const backUp = () =>
    attempt(async () => {
      const { jobs, candidates, audit } = await call("backup", { file });
      const warning = audit.intact ? "" : ` The audit trail in it is broken. ${audit.problem}`;
      setOutcome(`${counted(jobs, "job")} and ${people(candidates)} are backed up in ${file}.${warning}`);
    });
  return (
    <Card title="Back up" hint="One file with every job, resume, note and decision. Keep a copy on another disk.">
      <p>It replaces an earlier backup of the same name. It holds personal data, and no later erasure reaches it.</p>
      <p>
        Also keep a copy of the signing key, which is <code>signing.key</code>{" "}
        in the data folder. Without it, people whom you erased can be imported again after a restore.
      </p>
      <div class="row">
        <input
          class="grow"
          aria-label="The backup's file"
          value={file}
          onInput={(event) => setFile(event.currentTarget.value)}
        />
        <button type="button" onClick={backUp}>Back up now</button>
      </div>
      <p role="status">{outcome}</p>
    </Card>
  );
}

function ChatClients() {
  const [outcome, setOutcome] = useState("");
  const connect = (client: string, title: string) =>
    ask({
      title: `Connect ${title}?`,
      action: "Connect",
      body: <p>This adds Talent to the settings of {title} on this computer, and keeps a copy of them as they are.</p>,
      onSubmit: async () => setOutcome((await call("connect_chat_client", { client })).message),
    });
  return (
    <Card title="Connect a chat client" hint="An agent then works on the same jobs and people, and you see it here.">
      <p>Whatever the agent reads, such as names and resumes, reaches its model provider.</p>
      {can("connect_chat_client")
        ? (
          <div class="row">
            {Object.entries(CHAT_CLIENTS).map(([client, title]) => (
              <button
                key={client}
                type="button"
                onClick={() => connect(client, title)}
              >
                {title}
              </button>
            ))}
          </div>
        )
        : session.value?.isDemo
        ? <p class="soft">The demo is thrown away when it ends, so nothing can be connected to it.</p>
        : (
          <p>
            In your client, add a remote MCP server with the address{" "}
            <code>{new URL("../mcp", document.baseURI).href}</code>
          </p>
        )}
      <p class="lines" role="status">{outcome}</p>
    </Card>
  );
}

export function Settings() {
  const { user, version, backupFile } = session.value!;
  return (
    <Page title="Settings">
      {can("backup") && backupFile && <Backup suggested={backupFile} />}
      <ChatClients />
      {signIn.value && <button type="button" onClick={signIn.value.end}>Sign out</button>}
      <p class="soft">You work as {actorName(user)}. This is talent-mcp {version}.</p>
    </Page>
  );
}
