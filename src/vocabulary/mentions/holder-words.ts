export default `
# words | whose the skills are that come right after them | what is needed besides, if anything:
#   "subjects": only lines of work, since "worked closely with SAP" may be one's own use of a tool
#   "people": the skills name other people, as in "recruited Java and Python developers"

closely with; collaborate with; collaborated with; collaborating with; collaboration with; cooperate with; cooperation with; liaise with; liaised with; liaising with; partner with; partnered with; partnering with; coordinate with; coordinated with; coordinating with; cross-functionally with; together with; interact with; interacted with; interaction with; interfaced with; reports to; reported to; reporting to; escalated to; requests from | colleague | subjects
recruited; recruiting; recruit; recruiter for; recruited for; recruiting for; hired; hiring; sourced; sourcing; screened; screening; interviewed; interviewing; placed; placing; filled; headhunted; shortlisted; worked with; working with; work with; alongside; closely with; collaborated with; collaborating with; liaised with; partnered with; coordinated with; sat with; shadowed; handed to; passed to; meetings for; travel for; calendars for | colleague | people
colleagues who use; colleagues who used; colleagues used; colleague used; engineers who used; engineers who use; developers who used; developers who use; staff who used; candidates with; candidates skilled in; candidates experienced in; applicants with | colleague
clients in; clients in the; customers in the; clients who use; clients who used; customers who use; customers who used; clients across; customers across | client
with our; for our; to our; in our; on our; from our; across our; throughout our; within our; at our; by our; through our; into our; about our; culture of; tradition of; leader in the; market leader in; global leader in; world leader in; leading provider of; leading supplier of; leading manufacturer of; you will join; you'll join; you will be joining; you will be part of; be part of; be a part of | employer | subjects
`;

/** People that a skill can describe, beside the jobs among the cue words. */
export const PEOPLE = "nurse; RN; LPN; CNA; physician; clinician; therapist; driver; operator; programmer; candidate";
