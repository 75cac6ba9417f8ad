/// <reference lib="dom" />
/// <reference lib="dom.iterable" />
/** The script of an exported page. */
import { render } from "preact";
import { go } from "../address.ts";
import { JobMark, SaveAnswers } from "./answers.tsx";
import { ShortlistView } from "./shortlist.tsx";

const root = document.getElementById("shortlist")!;
const shown = JSON.parse(document.getElementById("data")!.textContent!);
root.replaceChildren();
render(
  <JobMark.Provider value={shown.job.mark}>
    <ShortlistView {...{ shown, go }}>
      <SaveAnswers shown={shown} jobMark={shown.job.mark} />
    </ShortlistView>
  </JobMark.Provider>,
  root,
);
