/** The line that the US Age Discrimination in Employment Act draws. */
const OLDER_FROM = 40;

/** The least and the most that someone's age can be in a year, by what they wrote. */
function boundsOf(answer: string, year: number): [number, number] | undefined {
  const born = /\b(?:19|20)\d\d\b/.exec(answer)?.[0];
  if (born) return [year - Number(born) - 1, year - Number(born)];
  const [first, second, ...more] = answer.match(/\d+/g)?.map(Number) ?? [];
  if (first === undefined || first > 120 || more.length > 0) return undefined;
  if (second !== undefined) return [first, second];
  if (/or (?:under|younger|less)|and (?:under|below)|≤/.test(answer)) return [0, first];
  if (/under|below|less|younger|</.test(answer)) return [0, first - 1];
  return [first, /over|above|older|more|[+>≥]/.test(answer) ? Infinity : first];
}

/** Which side of the line someone was on at an instant. Undefined where their answer allows both, or is no age. */
export function ageGroup(answer: string, at: string): string | undefined {
  const [least, most] = boundsOf(answer, Number(at.slice(0, 4))) ?? [0, Infinity];
  return most < OLDER_FROM ? `under ${OLDER_FROM}` : least >= OLDER_FROM ? `${OLDER_FROM} and over` : undefined;
}
