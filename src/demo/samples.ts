/** What "Present" means in every sample, so that no sample's score depends on the day it is imported. */
export const SAMPLES_AS_OF = "2026-06-30";

export const FICTION_NOTICE = "This is a fictional sample. Any likeness to a real person is by chance.";

export interface SampleResume {
  filename: string;
  text: string;
}
