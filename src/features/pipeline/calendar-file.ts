import { visible } from "../../toolkit/visible.ts";
import type { Interview } from "../candidates/mod.ts";

/**
 * An interview as iCalendar (RFC 5545). Times are in UTC, which every calendar shows on its owner's clock. It is an
 * event to import, not an invitation from somebody, so it has no organiser or attendees (RFC 5546, 3.2.1).
 */
export async function calendarFile(interview: Interview, who: string): Promise<string> {
  const { ICalCalendar, ICalCalendarMethod, ICalEventStatus } = await import("ical-generator");
  const { uid, sequence, jobTitle, interviewers, place, updatedAt } = interview;
  const isCancelled = interview.status === "cancelled";
  const calendar = new ICalCalendar({
    prodId: "//talent-mcp//Interviews//EN",
    method: isCancelled ? ICalCalendarMethod.CANCEL : ICalCalendarMethod.PUBLISH,
  });
  calendar.createEvent({
    id: uid,
    sequence,
    stamp: new Date(updatedAt),
    lastModified: new Date(updatedAt),
    start: new Date(interview.startsAt),
    end: new Date(interview.endsAt),
    status: isCancelled ? ICalEventStatus.CANCELLED : ICalEventStatus.CONFIRMED,
    // Some calendars take the new title from an imported file and ignore its status.
    summary: visible(`${isCancelled ? "Cancelled interview" : "Interview"}: ${who}, ${jobTitle}`),
    location: place && visible(place),
    description: interviewers.length > 0 ? visible(`Interviewers:\n${interviewers.join("\n")}`) : undefined,
  });
  return `${calendar.toString()}\r\n`;
}
