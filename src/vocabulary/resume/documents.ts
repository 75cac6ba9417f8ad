/** Common small words of the languages that the parser covers. */
export const COVERED_WORDS =
  `the; and; of; to; in; for; with; at; on; und; der; die; das; mit; für; von; bei; et; les; des; du
  pour; dans; une; le; y; el; los; las; en`;

/** The same for other languages in Latin letters, leaving out words that a covered language shares. */
export const UNCOVERED_WORDS =
  `di; il; della; delle; dei; degli; per; che; nel; presso; esperienza; em; com; uma; não; dos; na
  ao; experiência; formação; het; een; van; voor; bij; werkervaring; opleiding; och; att; för; på; og; til; av; med; w; z; się
  oraz; dla; doświadczenie; ve; bir; ile; için; olarak; deneyim; dan; yang; untuk; dengan; pengalaman; và; của; các; și; în
  pentru; és; az; ja; jako`;

/** What an advert, a letter or an invoice says, and a resume does not. */
export const NOT_RESUME_PHRASES =
  `we are looking for; we are seeking; we offer; you will; the ideal candidate; how to apply
  apply now; equal opportunity employer; what you'll do; nice to have; dear hiring; dear sir; dear madam
  dear mr; dear ms; to whom it may concern; I am writing to; wir suchen; wir bieten; sehr geehrte; nous recherchons
  madame, monsieur; buscamos; ofrecemos; estimado; estimada; 任职要求; 岗位要求
  about the role; we are hiring; we're hiring; the successful candidate; Ihre Aufgaben; profil recherché; se requiere
  yours faithfully; sincerely; kind regards; best regards; mit freundlichen Grüßen; cordialement; atentamente
  invoice no; invoice number; invoice date; bill to; subtotal; total due; amount due; Rechnungsnummer; Rechnung Nr
  Gesamtbetrag; total TTC; base imponible; 发票号码`;

/** Lines that head the parts of an advert. */
export const ADVERT_HEADINGS =
  "requirements; job requirements; benefits; about us; who we are; Anforderungen; requisitos";

/** What is left of a page's header or footer once the name and the numbers are gone. */
export const PAGE_FURNITURE = "page; of; Seite; von; sur; página; de; continued; cont; 第; 页; 共";

/** A heading over jobs with one of these adds to a career, and seldom opens one. */
export const FURTHER_WORK =
  "other; additional; further; earlier; early; previous; prior; past; more; continued; cont; military; volunteer; weitere; autres; otra";

/** A page that ends in one of these has not ended its resume. */
export const LEADS_TO_NAME = "with; and; &; by; to; under; from; mit; und; avec; et; con";
