/** A new screen is a file, and a row here, in `JOB_TABS` (job.tsx) or in `PERSON_TABS` (person/person.tsx). */
import type { FunctionComponent } from "preact";
import type { ToolName } from "../tools.ts";
import { Audit } from "./audit.tsx";
import { Jobs } from "./jobs.tsx";
import { Mailbox } from "./mailbox.tsx";
import { People } from "./people.tsx";
import { Reports } from "./reports.tsx";
import { Settings } from "./settings.tsx";
import { Today } from "./today.tsx";

export interface Screen<Props> {
  /** Its part of the URL. */
  path: string;
  label: string;
  /** It is shown only to those who may call this tool. */
  needs?: ToolName;
  View: FunctionComponent<Props>;
}

/** The main navigation. A view is given the rest of the path. */
export const SCREENS: Screen<{ path: string[] }>[] = [
  { path: "today", label: "Today", needs: "get_pipeline", View: Today },
  { path: "jobs", label: "Jobs", needs: "search_jobs", View: Jobs },
  { path: "people", label: "People", needs: "search_candidates", View: People },
  { path: "reports", label: "Reports", needs: "get_report", View: Reports },
  { path: "mailbox", label: "Mailbox", needs: "check_mailbox", View: Mailbox },
  { path: "audit", label: "Audit", needs: "list_audit_events", View: Audit },
  { path: "settings", label: "Settings", View: Settings },
];
