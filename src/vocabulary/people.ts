const set = (words: string): ReadonlySet<string> => new Set(words.trim().split(/\s+/));

/** Words around a name that are not part of it. */
export const NAME_AFFIXES: ReadonlySet<string> = set(`
  mr mrs ms miss mx dr prof herr frau mme mlle sra phd md rn lpn bsn msn mba cpa pmp esq
`);

/** Words that tell a parent from a child of the same name. */
export const GENERATIONS: ReadonlySet<string> = set("jr sr ii iii iv");

/** Endings that make another name of a given name, as with Paul and Pauline, and not a longer form of it. */
export const NAME_MAKING_ENDINGS: ReadonlySet<string> = set("le la ne na ine ina ette etta ella elle ia ana anne ita");

/** Mailboxes that belong to an office, not to a person. */
export const OFFICE_MAILBOXES: ReadonlySet<string> = set(`
  admin applications apply bewerbung candidates careers contact cv cvs hello hiring hr info jobs kontakt mail noreply
  office recruit recruiter recruiting recruitment resume resumes staffing submissions talent team
`);

/** Each line holds forms of one given name. Short forms that merely begin the long one need no line. */
export const GIVEN_NAME_FORMS: readonly ReadonlySet<string>[] = `
  andrew andy drew
  anthony tony
  charles charlie chuck
  david dave
  edward ted eddie
  elizabeth liz beth betty lizzie
  francisco paco pancho
  james jim jimmy jamie
  jennifer jenny
  john jack johnny
  jose pepe
  joseph joe joey
  katherine catherine kate katie kathy cathy
  margaret maggie meg peggy
  michael mike mick
  nicholas nick
  patricia patty trish
  rebecca becky becca
  richard rick dick
  robert bob bobby robbie
  stephen steven steve
  susan sue susie
  thomas tom tommy
  victoria vicky tori
  william bill billy liam
`.trim().split("\n").map(set);

/** Links that name one person. The first group is the account. */
export const PROFILE_LINKS: Readonly<Record<string, RegExp>> = {
  linkedin: /^(?:[a-z]{2,3}\.)?linkedin\.com\/(?:in|pub|talent\/profile|recruiter\/profile)\/([^/?#,]+)/,
  github: /^github\.com\/([^/?#]+)\/?(?:[?#]|$)/,
  gitlab: /^gitlab\.com\/([^/?#]+)\/?(?:[?#]|$)/,
  xing: /^xing\.com\/profile\/([^/?#]+)/,
  behance: /^behance\.net\/([^/?#]+)\/?(?:[?#]|$)/,
  dribbble: /^dribbble\.com\/([^/?#]+)\/?(?:[?#]|$)/,
  orcid: /^orcid\.org\/([\dx-]{19})/,
  indeed: /^(?:my\.)?indeed\.com\/[pr]\/([^?#]+)/,
};
