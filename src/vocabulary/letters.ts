/** The letters that every installation has. A saved template of the same name takes the place of one. */
export const BUILT_IN_TEMPLATES = [
  {
    name: "rejection",
    subject: "Your application: {{jobTitle}}",
    body: `Dear {{firstName}},

Thank you for applying for the {{jobTitle}} position, and for the time that you put into it.

We have decided not to take your application further. We know that this is not the news you hoped for, and we wish you well in your search.

Kind regards,
The hiring team`,
  },
  {
    name: "invitation",
    subject: "Invitation to interview: {{jobTitle}}",
    body: `Dear {{firstName}},

Thank you for applying for the {{jobTitle}} position. We would like to invite you to an interview.

Please reply to let us know when you are available, and whether there is anything that we can arrange to make it easier for you to take part.

Kind regards,
The hiring team`,
  },
  {
    name: "acknowledgement",
    subject: "We have your application: {{jobTitle}}",
    body: `Dear {{firstName}},

Thank you for applying for the {{jobTitle}} position. Your application has reached us, and we will write again once we have read it.

Kind regards,
The hiring team`,
  },
] as const;

/** What forms and other systems put where a name is missing. */
export const NO_NAME = `unknown; undefined; null; none; nil; anonymous; no name; name; not provided; not given; withheld
  redacted; confidential; tbd; tbc; candidate; applicant; resume; first name; first last; your name; unknown unknown`;

/** Titles that a form may hold, besides those that resumes open with. */
export const MORE_HONORIFICS = "Doctor; Professor; Rev; Reverend; Fr; Dame; Capt; Sgt; Lt; Col; Hon; Sr; Engr; Mister";
