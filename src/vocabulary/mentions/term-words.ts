/** Passed over when wording is compared. The pronouns are here so that they can change nothing. */
export const PASSED_OVER = `
  a an the of in on for to with at by from as and or s
  i me my we our you your he him his she her hers they them their it its himself herself themselves mr mrs ms miss mx
  is are was were be been has have had this that these those also all
`;

/** A word of the first list, shortly before one of the second, denies the rest of its clause. */
export const DENIALS = "no not never without lack lacking";
export const DENIED = "experience knowledge exposure familiar familiarity used worked trained certified";

/** Words of a job title that tell its rank or terms, and not its work. */
export const NOT_THE_WORK = `
  senior sr junior jr lead principal chief head staff assistant associate deputy intern internship trainee apprentice
  entry level mid experienced i ii iii iv tier manager director supervisor vp vice president executive officer
  specialist coordinator representative professional consultant analyst worker member team
  full part time temporary temp permanent contract remote hybrid onsite site needed wanted urgent hiring job position
  summer seasonal shift day night
`;
