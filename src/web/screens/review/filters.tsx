/** Which of a job's people are shown. It is all in the URL, and the same in Review, Compare and Share. */
import { go, here, param, type Params, params } from "../../address.ts";
import { isBlind } from "../../blind.ts";
import { Tabs } from "../../components/layout.tsx";
import { Icon } from "../../components/marks.tsx";
import { useTool } from "../../loading.ts";
import type { Job } from "../../tools.ts";
import { joined, sentence } from "../../wording.ts";
import { SearchBox } from "../search-box.tsx";
import { stagesOf } from "./decisions.tsx";

const SCORES = ["85", "70", "55", "40"];
const LISTS = { all: "Everyone", "second-look": "Second look", past: "Past applicants" };
type List = keyof typeof LISTS;

export const currentList = (): List | undefined => Object.keys(LISTS).find((list) => list === param("list")) as List;
export const currentStage = (job: Job): string | undefined =>
  currentList() ? undefined : param("stage") ?? stagesOf(job)[0]!.name;
export const isFiltered = (): boolean => ["q", "min", "must", "tag"].some(param);
export const NO_FILTERS: Params = { q: undefined, min: undefined, must: undefined, tag: undefined };

/** The arguments of `list_applicants` for the present view. */
export function filterOf(job: Job) {
  const [list, stage, tag] = [currentList(), currentStage(job), param("tag")];
  return {
    jobId: job.id,
    stages: stage ? [stage] : list === "all" ? stagesOf(job).map(({ name }) => name) : undefined,
    pool: list === "past" ? "past" : undefined,
    poorlyRead: list === "second-look" || undefined,
    query: param("q"),
    minTotal: Number(param("min")) || undefined,
    mustMeet: param("must") ? params("must") : undefined,
    tags: tag && [tag],
  };
}

/** The filter as a reader of a printed list needs it. */
export function filterInWords(job: Job, blind = isBlind()): string {
  const { minTotal, mustMeet, query, tags } = filterOf(job), list = currentList();
  return joined(
    list ? LISTS[list] : `Stage: ${sentence(currentStage(job)!)}`,
    minTotal && `score of ${minTotal} or more`,
    mustMeet && `meets ${mustMeet.join(", ")}`,
    tags && `tagged ${tags[0]}`,
    query && (blind ? "found by a search" : `found by “${query}”`),
  );
}

const refine = (changed: Params) => go(here({ ...changed, person: undefined }));

function Choice({ label, value = "", options, onChoose }: {
  label: string;
  value?: string;
  options: [value: string, words: string][];
  onChoose(value: string): void;
}) {
  return (
    <select
      aria-label={label}
      value={value}
      data-set={value !== ""}
      onChange={(event) => onChoose(event.currentTarget.value)}
    >
      <option value="">{label}</option>
      {options.map(([value, words]) => <option key={value} value={value}>{words}</option>)}
    </select>
  );
}

export function Filters({ job }: { job: Job }) {
  const { data } = useTool("describe_applicants", { jobId: job.id });
  const [stage, list, must] = [currentStage(job), currentList(), params("must")];
  const tab = (label: string, to: Params, count?: number) => ({
    label,
    count,
    href: here({ stage: undefined, list: undefined, person: undefined, ...to }),
    isCurrent: to.stage === stage && to.list === list,
  });
  const countOf = (name: string) => data && (data.stages.find((each) => each.stage === name)?.count ?? 0);
  const stages = stagesOf(job).filter(({ name, kind }) => kind !== "withdrawn" || countOf(name) || name === stage);
  return (
    <div class="filters">
      <Tabs
        label="Stages"
        tabs={[
          ...stages.map(({ name }) => tab(sentence(name), { stage: name }, countOf(name))),
          tab(LISTS.all, { list: "all" }, data?.stages.reduce((sum, { count }) => sum + count, 0)),
          ...data?.poorlyRead || list === "second-look"
            ? [tab(LISTS["second-look"], { list: "second-look" }, data?.poorlyRead)]
            : [],
          tab(LISTS.past, { list: "past" }),
        ]}
      />
      <div class="row" role="search">
        <SearchBox label="Name or words" />
        <Choice
          label="Any score"
          value={param("min")}
          options={SCORES.map((score) => [score, `${score} or more`])}
          onChoose={(min) => refine({ min })}
        />
        <Choice
          label="Must meet"
          options={data?.criteria.filter(({ label }) => !must.includes(label)).map(({ label }) => [label, label]) ?? []}
          onChoose={(label) => refine({ must: [...must, label] })}
        />
        {Boolean(data?.tags.length || param("tag")) && (
          <Choice
            label="Any tag"
            value={param("tag")}
            options={data?.tags.map((tag) => [tag, tag]) ?? []}
            onChoose={(tag) => refine({ tag })}
          />
        )}
        {must.map((label) => (
          <button
            key={label}
            type="button"
            class="chip"
            aria-label={`Remove the filter ${label}`}
            onClick={() => refine({ must: must.filter((other) => other !== label) })}
          >
            {label} <Icon name="not_found" />
          </button>
        ))}
      </div>
    </div>
  );
}
