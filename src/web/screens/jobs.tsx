import { go, here, jobLink, param, whileHere } from "../address.ts";
import { DropZone, FileButton } from "../components/drop-zone.tsx";
import { Empty, Field, Page, Tabs, When } from "../components/layout.tsx";
import { Icon, StageBadge } from "../components/marks.tsx";
import { call, can, change } from "../connection.ts";
import { asDocument, type ChosenFile } from "../files.ts";
import { useLoaded, usePages } from "../loading.ts";
import { attempt, tell } from "../notices.tsx";
import { remembered } from "../remembered.ts";
import { JobScreen } from "./job.tsx";
import { KINDS } from "./review/decisions.tsx";
import { SearchBox } from "./search-box.tsx";

/** The first step of a vacancy, and the first screen of a new user. */
export function NewJob() {
  const [text = "", setText] = remembered<string>("advert");
  const save = (advert: () => Promise<object> | object) =>
    attempt(async () => {
      const show = whileHere(go);
      const { job, created } = await change("save_job", await advert());
      setText(undefined);
      show(jobLink(job.id, "criteria"));
      if (!created) tell("You have a job with this advert already. This is it.");
    });
  const saveFile = ([file]: ChosenFile[]) => file && save(async () => ({ document: await asDocument(file) }));
  return (
    <Page title="Start with the advert">
      <ol class="steps">
        <li aria-current="step">Paste or drop the advert</li>
        <li>Check what it asks for</li>
        <li>Add the resumes</li>
        <li>Review, best first</li>
      </ol>
      <DropZone onFiles={saveFile}>
        <form class="stack" onSubmit={(event) => (event.preventDefault(), save(() => ({ text })))}>
          <Field label="The advert, with its title on the first line">
            <textarea rows={14} required value={text} onInput={(event) => setText(event.currentTarget.value)} />
          </Field>
          <div class="row">
            <button type="submit" class="primary">Read the advert</button>
            <FileButton takes="file" onFiles={saveFile}>Choose a file</FileButton>
            <span class="soft">or drop a PDF, Word or HTML file here</span>
          </div>
        </form>
      </DropZone>
    </Page>
  );
}

export const NewJobButton = () =>
  can("save_job")
    ? (
      <a class="button primary" href="#/jobs/new">
        <Icon name="plus" /> New job
      </a>
    )
    : null;

/** Jobs with the number of people at each stage. */
export function JobList({ status, query }: { status: string; query?: string }) {
  const found = usePages("search_jobs", { status, query }, "jobs");
  const jobIds = found.data?.jobs.map(({ id }) => id) ?? [];
  const { data: counts } = useLoaded(
    jobIds,
    async () =>
      can("count_applications") && jobIds.length > 0
        ? (await call("count_applications", { jobIds })).counts
        : undefined,
  );
  return (
    <When loaded={found}>
      {({ jobs }) =>
        jobs.length === 0 ? <Empty title={query ? "No job has these words" : `No ${status} jobs`} /> : (
          <ul class="rows">
            {jobs.map(({ id, title, location }) => {
              const stages = counts?.filter(({ jobId }) => jobId === id).sort((a, b) =>
                KINDS.indexOf(a.stage) - KINDS.indexOf(b.stage)
              );
              return (
                <li key={id}>
                  <div class="grow">
                    <a class="name" href={jobLink(id, can("rank_candidates") ? "review" : "criteria")}>{title}</a>
                    <small>{location}</small>
                  </div>
                  <div class="row">
                    {stages?.length === 0 && can("import_candidates") && (
                      <a href={jobLink(id, "add")}>Add applicants</a>
                    )}
                    {stages?.map(({ stage: kind, stageName: stage = kind, count }) => (
                      <a key={stage} class="stage-count" href={jobLink(id, "review", { stage })}>
                        <b>{count.toLocaleString("en")}</b> <StageBadge stage={stage} kind={kind} />
                      </a>
                    ))}
                  </div>
                </li>
              );
            })}
            {found.more && (
              <li>
                <button type="button" onClick={found.more}>Show more</button>
              </li>
            )}
          </ul>
        )}
    </When>
  );
}

export function Jobs({ path: [jobId, tab] }: { path: string[] }) {
  if (jobId === "new" && can("save_job")) return <NewJob />;
  if (jobId) return <JobScreen key={jobId} jobId={jobId} tab={tab} />;
  const status = param("status") === "closed" ? "closed" : "open";
  return (
    <Page title="Jobs" actions={<NewJobButton />}>
      <section class="card">
        <div class="heading">
          <Tabs
            label="Status"
            tabs={[
              { label: "Open", href: here({ status: undefined }), isCurrent: status === "open" },
              { label: "Closed", href: here({ status: "closed" }), isCurrent: status === "closed" },
            ]}
          />
          <SearchBox label="Search jobs" />
        </div>
        <JobList status={status} query={param("q")} />
      </section>
    </Page>
  );
}
