import assert from "node:assert/strict";
import { findDates } from "../../src/domain/resume/dates.ts";

const RANGES = {
  "2019-03 2021-11": [
    "March 2019 - November 2021",
    "Mar. 2019–Nov. 2021",
    "Mar '19 to Nov '21",
    "Mar 19 - Nov 21",
    "Mar-2019 till Nov-2021",
    "March 4, 2019 through November 30th, 2021",
    "4 March 2019 — 30 November 2021",
    "03/2019-11/2021",
    "3/19 - 11/21",
    "03.2019 bis 11.2021",
    "01.03.2019 – 30.11.2021",
    "01/03/2019 – 30/11/2021",
    "03/15/2019 - 11/30/2021",
    "2019-03 – 2021-11",
    "2019-03-01 - 2021-11-30",
    "2019.3-2021.11",
    "2019.03—2021.11",
    "2019/03 ~ 2021/11",
    "2019 年 3 月 – 2021 年 11 月",
    "2019年3月至2021年11月",
    "von März 2019 bis Nov. 2021",
    "de mars 2019 à novembre 2021",
    "marzo de 2019 a noviembre de 2021",
    "March 2019\nto\nNovember 2021",
    "Mar 2019  Nov 2021",
    "Mar 2019\tNov 2021",
    "03/2019\nEnd date: 11/2021",
    "Nov 2021 - Mar 2019",
  ],
  "2019-03 present": [
    "Mar 2019 - Present",
    "Mar '19 – now",
    "03/2019 to date",
    "seit 03/2019",
    "depuis mars 2019",
    "mars 2019 - aujourd’hui",
    "marzo 2019 - actualidad",
    "2019.03至今",
    "2019.03-至今",
    "March 2019 –",
  ],
  "2015 2019": ["2015-2019", "2015 – 19", "2015/2019", "Summer 2015 - Fall 2019"],

  "2019-06 2019-08": [
    "Jun - Aug 2019",
    "June to August, 2019",
    "06–08/2019",
    "06–08 2019",
    "2019年6月-8月",
    "2019.06-08",
  ],
  "2018-11 2019-02": ["Nov - Feb 2019"],
};

for (const [range, wordings] of Object.entries(RANGES)) {
  Deno.test(`reads the ways to write ${range}`, () => {
    for (const wording of wordings) {
      const found = findDates(wording).map(({ from, to, start, end }) => [`${from} ${to}`, wording.slice(start, end)]);
      assert.deepEqual(found, [[range, wording]]);
    }
  });
}

Deno.test("sums, counts and numbers are no dates", () => {
  for (const text of ["$2000", "2000+ users", "the 1990s", "555-0142", "24/7", "3.5/4.0", "may 12 people", "120195"]) {
    assert.deepEqual(findDates(text), [], text);
  }
});

Deno.test("years side by side are no range", () => {
  assert.deepEqual(findDates("Prizes 2004 1998").map(({ from, to }) => [from, to]), [["2004", undefined], [
    "1998",
    undefined,
  ]]);
});
