/** What a mail program puts before the subject of a message that is sent on. */
export const FORWARD_PREFIXES = "fw; fwd; wg; tr; rv; enc; 转发";

/** The labels in the head of a message that is quoted inside another. */
export const QUOTED_LABELS = {
  from: "from; von; de; 发件人",
  date: "date; sent; datum; gesendet; envoyé; fecha; enviado; enviado el; 发送时间; 日期",
  other: "to; cc; subject; reply-to; importance; attachments; an; betreff; à; pour; objet; para; asunto; 收件人; 主题",
};

/** The line that some programs put over that head. */
export const FORWARD_RULES =
  `forwarded message; begin forwarded message; original message; weitergeleitete Nachricht; ursprüngliche Nachricht
  Anfang der weitergeleiteten Nachricht; message transféré; message d'origine; mensaje reenviado; mensaje original`;

/** How the line over a quoted reply ends: "On Monday, Jo wrote:". */
export const WROTE = "wrote; schrieb; a écrit; escribió; 写道";

/** How the subject of an automatic reply begins. */
export const AUTOMATIC_SUBJECTS =
  `automatic reply; auto reply; auto-reply; autoreply; auto response; auto-response; out of office; out of the office
  automatische Antwort; Abwesenheitsnotiz; réponse automatique; respuesta automática; 自动回复`;

/** How the subject of a bounce begins. */
export const BOUNCE_SUBJECTS =
  `undeliverable; undelivered mail; delivery status notification; mail delivery failed; delivery failure; returned mail
  failure notice; unzustellbar; non remis; no se puede entregar`;

export const BOUNCE_SENDERS = "mailer-daemon; postmaster";

/** Words in an address from which a website or an office writes for many people. */
export const SERVICE_WORDS =
  `noreply; no-reply; no_reply; donotreply; do-not-reply; reply; notification; notifications; notify; alert; alerts
  relay; mailer; messages; forms; form; website; wordpress; support; service; application; applications; applicant
  applicants; apply; candidate; candidates; recruitment; staffing; bounce`;

/** What only the applicant writes, and never an agency or a colleague. */
export const OWN_APPLICATION =
  `my CV; my resume; my résumé; my curriculum vitae; meinen Lebenslauf; mein Lebenslauf; meine Bewerbung; mon CV
  ma candidature; mi CV; mi currículum; 我的简历`;

/** A message with one of these is probably an application, even if no resume came with it. */
export const APPLICATION_WORDS =
  `CV; resume; résumé; curriculum vitae; application; apply; applying; vacancy; Bewerbung; Lebenslauf; candidature
  candidatura; currículum; 简历; 应聘`;

/** Words in the name of a file that is a resume. */
export const RESUME_FILE_WORDS = "CV; resume; résumé; curriculum; vitae; Lebenslauf; currículum; 简历";

/** Words in the name of a file that is a letter. */
export const LETTER_FILE_WORDS =
  "cover; covering; letter; coverletter; CL; motivation; application; Anschreiben; lettre; carta; 求职信";

/** A letter speaks in the first person, and the lines of a resume seldom do. */
export const FIRST_PERSON = "I; my; me; please; ich; meine; meinen; je; mon; ma; mi";

/** How a letter without a greeting opens. */
export const LETTER_OPENINGS =
  "cover letter; covering letter; letter of application; motivation letter; Anschreiben; lettre de motivation; I am writing to";
