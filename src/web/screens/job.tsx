import { here, jobLink, params } from "../address.ts";
import { Empty, Tabs, useTitle, When } from "../components/layout.tsx";
import { can, change } from "../connection.ts";
import { useTool } from "../loading.ts";
import { ask, attempt, tell } from "../notices.tsx";
import type { Job } from "../tools.ts";
import { counted, joined, people, sentence, stillBooked } from "../wording.ts";
import { Compare } from "./compare.tsx";
import { Criteria } from "./criteria/criteria.tsx";
import { Intake } from "./intake/intake.tsx";
import { JobSetup } from "./job-setup.tsx";
import { Letters } from "./letters/letters.tsx";
import type { Screen } from "./mod.ts";
import { Review } from "./review/review.tsx";
import { Share } from "./share.tsx";

/** `keepsFilters` marks the tabs that are views of one list of people. */
const JOB_TABS: (Screen<{ job: Job }> & { keepsFilters?: boolean })[] = [
  { path: "review", label: "Review", needs: "rank_candidates", View: Review, keepsFilters: true },
  { path: "compare", label: "Compare", needs: "rank_candidates", View: Compare, keepsFilters: true },
  { path: "criteria", label: "Criteria", View: Criteria },
  { path: "add", label: "Add applicants", needs: "import_candidates", View: Intake },
  { path: "letters", label: "Letters", needs: "draft_messages", View: Letters },
  { path: "share", label: "Share", needs: "export_shortlist", View: Share, keepsFilters: true },
  { path: "setup", label: "Set-up", needs: "save_job", View: JobSetup },
];

function askToClose({ id: jobId, title }: Job): void {
  ask({
    title: `Close ${title}?`,
    action: "Close the job",
    body: <p>A closed job takes no more applicants. Nobody is rejected, and you can reopen it.</p>,
    async onSubmit() {
      const closed = await change("save_job", { jobId, status: "closed" }), count = closed.stillOpen?.length ?? 0;
      tell(
        (count > 0 ? `Closed, with ${people(count)} still waiting for a decision.` : "Closed.") + stillBooked(closed),
      );
    },
  });
}

function JobFrame({ job, path }: { job: Job; path?: string }) {
  const tabs = JOB_TABS.filter(({ needs }) => !needs || can(needs));
  const tab = path ? tabs.find((each) => each.path === path) : tabs[0];
  useTitle(joined(tab?.label, job.title));
  const reopen = () => attempt(() => change("save_job", { jobId: job.id, status: "open" }));
  return (
    <>
      <div class="job-bar">
        <div class="job-name">
          <h1>{job.title}</h1>
          <span class="soft">
            {joined(
              job.location,
              job.arrangement && sentence(job.arrangement),
              job.manager,
              job.openings && counted(job.openings, "opening"),
            )}
          </span>
          {job.status === "closed" && <span class="badge">Closed</span>}
        </div>
        <Tabs
          label="Job"
          tabs={tabs.map(({ path, label, keepsFilters }) => ({
            label,
            href: keepsFilters && tab?.keepsFilters
              ? here({ view: undefined }, `/jobs/${job.id}/${path}`)
              : jobLink(job.id, path, { pick: params("pick") }),
            isCurrent: path === tab?.path,
          }))}
        />
        {can("save_job") && (
          <button
            type="button"
            class="quiet"
            onClick={job.status === "open" ? () => askToClose(job) : reopen}
          >
            {job.status === "open" ? "Close job" : "Reopen job"}
          </button>
        )}
      </div>
      {tab ? <tab.View job={job} /> : <Empty title="There is no such page, or it is not open to you" />}
    </>
  );
}

export function JobScreen({ jobId, tab }: { jobId: string; tab?: string }) {
  return <When loaded={useTool("get_job", { jobId })}>{({ job }) => <JobFrame job={job} path={tab} />}</When>;
}
