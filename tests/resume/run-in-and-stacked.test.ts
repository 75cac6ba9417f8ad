import { checkRoles as check } from "./check-roles.ts";

const BOTH = ["Cook | Alder Inn | 2019 | 2023", "Porter | Birch Hotel | 2015 | 2019"];

for (
  const [name, text] of Object.entries({
    "a description between them": "Cook, Alder Inn, 2019 - 2023. Made the soups. Porter, Birch Hotel, 2015 - 2019.",
    "a wrapped description":
      "Cook, Alder Inn (2019 - 2023): made the soups and kept the\nlarder tidy. Porter, Birch Hotel (2015 - 2019): carried bags.",
    "a wrapped heading": "Cook at Alder Inn from 2019 to 2023, and then Porter at Birch\nHotel from 2015 to 2019.",
    "words that lead in":
      "Earlier roles include Cook at Alder Inn (2019 - 2023) and Porter at Birch Hotel (2015 - 2019).",
    "one sentence":
      "From 2019 to 2023 I worked as a cook at Alder Inn, and from 2015 to 2019 as a porter at Birch Hotel.",
    "a column of dates before": "2019 - 2023\n2015 - 2019\nCook, Alder Inn\nPorter, Birch Hotel",
    "a column of dates after":
      "Cook, Alder Inn\nMade soups.\nPorter, Birch Hotel\nCarried bags.\n\n2019 - 2023\n2015 - 2019",
    "stacked years with no tab": "2019 Cook\n2023 Alder Inn\nMade soups.\n2015 Porter\n2019 Birch Hotel",
    "a gap between the years": "Cook, Alder Inn\n2019\n\n2023\n\nPorter, Birch Hotel\n2015\n\n2019",
    "a heading between the years": "2019 -\nCook, Alder Inn\n2023\n\n2015 -\nPorter, Birch Hotel\n2019",
  })
) check(`two jobs with ${name}`, `Experience\n${text}`, BOTH);

check(
  "a run of jobs may go on in small letters",
  "Experience\nCook, Alder Inn, 2019-2023; kitchen porter, Birch Hotel, 2015-2019.",
  [BOTH[0], "kitchen porter | Birch Hotel | 2015 | 2019"],
);

check("a title that no list has may end in small letters", "Experience\nCustomer relations 2015 - 2019\nAlder Inn", [
  "Customer relations | Alder Inn | 2015 | 2019",
]);

check("a lone date over a labelled employer heads a job", "Experience\nTelesales May 2015\nEmployer: Alder Inn", [
  "Telesales | Alder Inn | 2015-05 | 2015-05",
]);

check("the lone years of two jobs are no range", "Experience\nCook, Alder Inn\n2021\n\n2019\nPorter, Birch Hotel", [
  "Cook | Alder Inn | 2021 | 2021",
  "Porter | Birch Hotel | 2019 | 2019",
]);

check(
  "a dated sentence within a job is its description",
  "Experience\nCook, Alder Inn, 2019 - 2023\nKept the kitchen running. Safety Representative, 2020 - 2021.",
  [BOTH[0]],
);
