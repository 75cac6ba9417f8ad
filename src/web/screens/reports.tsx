import type { VNode } from "preact";
import { go, here, param } from "../address.ts";
import { instantOn } from "../clock.ts";
import { Chart } from "../components/chart.tsx";
import { Card, Empty, Field, Page, Tabs, When } from "../components/layout.tsx";
import { Icon } from "../components/marks.tsx";
import { call, can } from "../connection.ts";
import { bytesOf, download } from "../files.ts";
import { usePages, useTool } from "../loading.ts";
import { attempt } from "../notices.tsx";
import type { Results } from "../tools.ts";
import { counted, day, joined, sentence } from "../wording.ts";

type Report = Results["get_report"];
type Row = Report["rows"][number];

/** US agencies look into a group whose rate is under four fifths of the best group's (29 CFR 1607.4 D). */
const FOUR_FIFTHS = 0.8;
const SELECTED_AT = ["screening", "interview", "offer", "hired"];

const NONE = "–";
const figure = (value?: number): string => value?.toLocaleString("en") ?? NONE;
const percent = (rate?: number): string => rate?.toLocaleString("en", { style: "percent" }) ?? NONE;

const happening = ({ event, stage, stageName }: Row): string =>
  event === "moved" ? `Moved to ${sentence(stageName ?? stage!)}` : event === "told" ? "Told of a decision" : "Applied";

const Activity = ({ rows }: Report) => (
  <>
    {[...Map.groupBy(rows, ({ jobId }) => jobId)].map(([jobId, own]) => (
      <Card key={jobId} title={own[0]!.jobTitle!}>
        <Chart
          title={`Activity for ${own[0]!.jobTitle}`}
          heading="What happened"
          columns={["People"]}
          rows={own.map((row) => ({ label: happening(row), value: row.count, cells: [figure(row.count)] }))}
        />
      </Card>
    ))}
  </>
);

const Funnel = ({ rows }: Report) => (
  <Card title="How far people came" hint="Someone who skipped a stage counts as having passed it.">
    <Chart
      title="Funnel"
      heading="Stage"
      columns={["Reached", "Of the stage before", "There now", "Median days"]}
      rows={rows.map(({ stage, reached, conversionRate, current, medianDaysInStage }) => ({
        label: sentence(stage!),
        value: reached,
        cells: [figure(reached), percent(conversionRate), figure(current), figure(medianDaysInStage)],
      }))}
    />
  </Card>
);

const Sources = ({ rows }: Report) => (
  <Card title="Where people came from">
    <Chart
      title="Sources"
      heading="Source"
      columns={["Applicants", "Interviewed", "Hired", "Hire rate"]}
      rows={rows.map(({ source, applicants, interviewed, hired, hireRate }) => ({
        label: source === "unknown" ? "Unknown" : source!,
        value: applicants,
        cells: [figure(applicants), figure(interviewed), figure(hired), percent(hireRate)],
      }))}
    />
  </Card>
);

function Rates({ kind, rows, selectedAt, medianScore }: Report) {
  if (rows.every(({ group }) => group === "unknown")) {
    return (
      <Empty title="Nobody has said which group they belong to">
        <p>
          These rates come from what applicants report themselves, in columns such as Sex and Race of an imported sheet.
        </p>
      </Empty>
    );
  }
  const favoured = kind === "scoring" ? `Above the median of ${figure(medianScore)}` : `Reached ${selectedAt}`;
  return (
    <>
      {[...Map.groupBy(rows, ({ category }) => sentence(category!))].map(([category, own]) => {
        const best = Math.max(...own.map(({ selectionRate, scoringRate = selectionRate }) => scoringRate ?? 0));
        return (
          <Card
            key={category}
            title={category}
            hint={best > 0 ? "A rate under four fifths of the highest is marked." : undefined}
          >
            <Chart
              title={`Rates by ${category.toLowerCase()}`}
              heading="Group"
              columns={["Rate", "Applicants", favoured, "Impact ratio", "Note"]}
              line={best > 0 ? best * FOUR_FIFTHS : undefined}
              rows={own.map(({ group, applicants, impactRatio, smallGroup, ...row }) => {
                const value = row.scoringRate ?? row.selectionRate, needsLook = (impactRatio ?? 1) < FOUR_FIFTHS;
                const note = joined(needsLook && "Under four fifths", smallGroup && "Small group");
                const cells = [
                  percent(value),
                  figure(applicants),
                  figure(row.aboveMedian ?? row.selected),
                  impactRatio?.toFixed(3) ?? NONE,
                  note,
                ];
                return { label: group!.split(", ").map(sentence).join(", "), value, needsLook, cells };
              })}
            />
          </Card>
        );
      })}
    </>
  );
}

const REPORTS: { kind: string; label: string; View(report: Report): VNode }[] = [
  { kind: "activity", label: "Activity", View: Activity },
  { kind: "funnel", label: "Funnel", View: Funnel },
  { kind: "sources", label: "Sources", View: Sources },
  { kind: "impact", label: "Selection rates", View: Rates },
  { kind: "scoring", label: "Scoring rates", View: Rates },
];

const setting = (name: string) => ({
  value: param(name) ?? "",
  onChange: ({ currentTarget }: { currentTarget: { value: string } }) => go(here({ [name]: currentTarget.value })),
});

function JobChoice() {
  const { data } = usePages("search_jobs", {}, "jobs", { atLeast: 1000 });
  return (
    <Field label="Job">
      <select {...setting("job")}>
        <option value="">All jobs</option>
        {data?.jobs.map(({ id, title, location }) => <option key={id} value={id}>{joined(title, location)}</option>)}
      </select>
    </Field>
  );
}

function coverage({ kind, applications, since, until }: Report): string {
  const dates = [since && ` from ${day(since)}`, until && ` to ${day(until)}`].filter(Boolean).join("");
  return `${counted(applications, "application")}${
    dates && (kind === "activity" ? " with activity" : " made")
  }${dates}`;
}

export function Reports() {
  const { kind } = REPORTS.find(({ kind }) => kind === param("kind")) ?? REPORTS[0]!;
  const selectedAt = param("selected") ?? "interview";
  const args = {
    kind,
    jobId: param("job"),
    since: instantOn(param("since"), "00:00:00"),
    until: instantOn(param("until"), "23:59:59.999"),
    selectedAt,
  };
  const save = () =>
    attempt(async () => {
      const { name, base64 } = await call("download_report", args);
      download(name, bytesOf(base64));
    });
  return (
    <Page
      title="Reports"
      actions={
        <button type="button" onClick={save}>
          <Icon name="download" /> Save as CSV
        </button>
      }
    >
      <section class="card">
        <Tabs
          label="Report"
          tabs={REPORTS.map((each) => ({
            label: each.label,
            href: here({ kind: each.kind }),
            isCurrent: each.kind === kind,
          }))}
        />
        <div class="fields">
          {can("search_jobs") && <JobChoice />}
          <Field label="From">
            <input type="date" {...setting("since")} />
          </Field>
          <Field label="To">
            <input type="date" {...setting("until")} />
          </Field>
          {kind === "impact" && (
            <Field label="Selected means reaching">
              <select {...setting("selected")} value={selectedAt}>
                {SELECTED_AT.map((stage) => <option key={stage} value={stage}>{sentence(stage)}</option>)}
              </select>
            </Field>
          )}
        </div>
      </section>
      <When loaded={useTool("get_report", args)}>
        {(report) => {
          const { View } = REPORTS.find(({ kind }) => kind === report.kind)!;
          return (
            <>
              <p class="soft" role="status">{coverage(report)}</p>
              {report.applications > 0
                ? <View {...report} />
                : <Empty title="There is nothing to report for these dates" />}
            </>
          );
        }}
      </When>
    </Page>
  );
}
