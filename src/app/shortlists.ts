import { dirname } from "node:path/posix";
import { formatPlace } from "../domain/places/format-place.ts";
import { candidatesById } from "../store/candidates.ts";
import { recordExport } from "../store/erasures.ts";
import { filesFor, unreadableFor } from "../store/match-results.ts";
import { ToolError } from "../toolkit/tool-error.ts";
import { type ExportFormat, LONGEST_SHORTLIST, type Shortlist, USUAL_SHORTLIST } from "../views/shortlist.ts";
import type { Call, Desk } from "./desk.ts";
import type { Ranking } from "./ranking.ts";

export interface ExportRequest {
  jobId: string;
  format: ExportFormat;
  top?: number;
  blind?: boolean;
}

/** The last part of a shortlist's URI. It holds the whole request, so any replica can make the file. */
const resourceName = ({ top = USUAL_SHORTLIST, blind, format }: ExportRequest): string =>
  `top-${top}${blind ? "-blind" : ""}.${format}`;
const RESOURCE_NAME = /^top-([1-9]\d{0,3})(-blind)?\.(html|csv|xlsx)$/;

export class Shortlists {
  constructor(private readonly desk: Desk, private readonly ranking: Ranking) {}

  async export(request: ExportRequest, call: Call) {
    const { jobId, format, blind } = request;
    const { bytes, mimeType, ids } = await this.#render(request, call);
    const name = `shortlist-${jobId}${blind ? "-blind" : ""}.${format}`;
    const { results } = this.desk;
    const path = results && await call.write(async (db) => {
      if ((await candidatesById(db, ids)).size < ids.length) {
        throw new ToolError(
          "SHORTLIST_CHANGED",
          "Someone was erased or merged while the shortlist was made. Export it again.",
        );
      }
      await recordExport(db, name, ids);
      return results.write(name, bytes);
    });
    const uri = `talent://shortlists/${jobId}/${resourceName(request)}`;
    return { uri, name, mimeType, count: ids.length, path: path && (call.caller.remote ? name : path) };
  }

  /** The file behind the link that `export` gives, as the ranking stands now. */
  async read({ jobId, name }: { jobId: string; name: string }, call: Call) {
    const [, top, blind, format] = RESOURCE_NAME.exec(name) ?? [];
    if (!format) return undefined;
    const request = {
      jobId,
      top: Math.min(Number(top), LONGEST_SHORTLIST),
      blind: Boolean(blind),
      format: format as ExportFormat,
    };
    const { bytes, mimeType } = await this.#render(request, call);
    return format === "xlsx" ? { blob: bytes, mimeType } : { text: new TextDecoder().decode(bytes), mimeType };
  }

  async #render({ jobId, format, top = USUAL_SHORTLIST, blind = false }: ExportRequest, call: Call) {
    const scoring = await this.ranking.scoring(jobId);
    const { ranked, totalMatches } = await this.ranking.rank(scoring, { pool: "applicants", page: { size: top } });
    const { title, place, requirements } = scoring.job.advert;
    const shortlist: Shortlist = {
      job: { id: jobId, title, location: place && formatPlace(place), requirements },
      totalMatches,
      entries: ranked.map(({ rank, stage, fit, resume: { candidateId, file, reading: { profile, warnings } } }) => {
        const { name, email, phone, location, experienceMonths, roles: [latest] } = profile;
        const role = { title: latest?.title, employer: latest?.employer };
        const identifying = [
          ...profile.roles.map((each) => each.employer),
          ...profile.education.map((each) => each.institution),
          ...profile.links,
        ].filter((each) => each !== undefined);
        return {
          ...fit,
          ...role,
          identifying,
          rank,
          candidateId,
          name,
          email,
          phone,
          location,
          experienceMonths,
          stage,
          file,
          warnings,
        };
      }),
      unreadable: await this.#unreadable(jobId),
      versions: scoring.edition.versions,
    };
    const ids = shortlist.entries.map(({ candidateId }) => candidateId);
    call.concerns({ candidate: ids, job: jobId });
    const { renderShortlist } = await import("../views/export.ts");
    return { ...await renderShortlist(shortlist, { format, blind }), ids };
  }

  /** What failed on import, and what lies beside this job's files in the resume folder and could not even be tried. */
  async #unreadable(jobId: string): Promise<Shortlist["unreadable"]> {
    const { database: { db }, folder } = this.desk;
    const { files, skipped } = await folder.list().catch(() => ({ files: [], skipped: [] }));
    const cameIn = new Set(skipped.length > 0 ? await filesFor(db, jobId) : []);
    const folders = new Set(files.filter(({ file }) => cameIn.has(file)).map(({ file }) => dirname(file)));
    return [...await unreadableFor(db, jobId), ...skipped.filter(({ file }) => folders.has(dirname(file)))];
  }
}
