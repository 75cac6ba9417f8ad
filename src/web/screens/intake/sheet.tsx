/** A spreadsheet before it is imported: how each column was understood, for her to correct. */
import { useState } from "preact/hooks";
import type { Field as SheetField } from "../../../domain/sheet/columns.ts";
import { Card, Caution, Field, When } from "../../components/layout.tsx";
import { asDocument, type ChosenFile } from "../../files.ts";
import { useLoaded } from "../../loading.ts";
import { counted } from "../../wording.ts";
import { importCall } from "./importing.ts";

const APART = "(kept apart)";
const FIELDS: Record<SheetField, string> = {
  name: "Name",
  firstName: "First name",
  lastName: "Last name",
  email: "E-mail",
  phone: "Phone",
  location: "Location",
  link: "Link",
  headline: "Headline",
  title: "Current title",
  employer: "Employer",
  summary: "Summary",
  experience: "Work history",
  years: "Years of experience",
  months: "Months of experience",
  education: "Education",
  certifications: "Certifications",
  skills: "Skills",
  languages: "Languages",
  appliedFor: "Job applied for",
  stage: "Stage",
  archiveReason: "Reason for archiving",
  archived: "Archived",
  appliedAt: "Date applied",
  source: "Source",
  tags: "Tags",
  notes: "Notes",
  sex: `Sex ${APART}`,
  race: `Race ${APART}`,
  age: `Age ${APART}`,
  disability: `Disability ${APART}`,
  withheld: "Sensitive: not stored",
  other: "Keep as it is",
  ignore: "Leave out",
};

export function Sheet({ jobId, sheet, onImport, onCancel }: {
  jobId: string;
  sheet: ChosenFile;
  onImport(options: object): void;
  onCancel(): void;
}) {
  const [options, setOptions] = useState<{ columns?: Record<string, string>; dayFirst?: boolean }>({});
  const dryRun = async () => importCall({ jobId, documents: [await asDocument(sheet)], dryRun: true, ...options });
  const loaded = useLoaded(options, dryRun, { live: false });
  const failed = loaded.data?.results.filter(({ status }) => status === "failed") ?? [];
  const rows = (loaded.data?.results.length ?? 0) - failed.length;
  return (
    <Card title={sheet.path} hint="Check how its columns were understood. Nothing is imported yet.">
      <When loaded={loaded}>
        {({ sheets = [] }) => (
          <>
            <div class="fields">
              {sheets.flatMap(({ columns }) => columns).map(({ heading, field }, i) => (
                <Field key={i} label={heading || "No heading"}>
                  <select
                    value={options.columns?.[heading] ?? field}
                    onChange={({ currentTarget: { value } }) =>
                      setOptions({ ...options, columns: { ...options.columns, [heading]: value } })}
                  >
                    {Object.entries(FIELDS).map(([name, words]) => <option key={name} value={name}>{words}</option>)}
                  </select>
                </Field>
              ))}
              <Field label="A date such as 01/02/2026 is">
                <select
                  onChange={({ currentTarget: { value } }) =>
                    setOptions({ ...options, dayFirst: value ? value === "day" : undefined })}
                >
                  <option value="">Like the others</option>
                  <option value="day">1 February</option>
                  <option value="month">January 2</option>
                </select>
              </Field>
            </div>
            {sheets.flatMap(({ notes }) => notes).map((note) => <Caution key={note}>{note}</Caution>)}
            {failed.slice(0, 5).map(({ row, message }) => (
              <Caution key={row}>{row && <b>Row {row}.</b>} {message}</Caution>
            ))}
          </>
        )}
      </When>
      <div class="row">
        <button type="button" class="primary" disabled={rows === 0 || loaded.isStale} onClick={() => onImport(options)}>
          Import {counted(rows, "row")}
        </button>
        <button type="button" onClick={onCancel}>Leave it out</button>
      </div>
    </Card>
  );
}
