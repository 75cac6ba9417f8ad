/** Beside a language, these say that the person could not work in it. */
export const BASIC_LEVELS =
  `basic; basics; very basic; beginner; beginners; beginning; elementary; novice; rudimentary; a little; learner; learning
  currently learning; limited; limited working; a few words; some; survival; rusty; school; high school; GCSE; A1; A2; Grundkenntnisse; Anfänger; notions; débutant; débutante; élémentaire; scolaire; básico
  básica; principiante; nociones; 入门; 初级; 基础`;

/** So do these, anywhere in a remark on it. */
export const HARDLY_SPOKEN =
  `beginner; learner; entry level; no longer; in high school; of high school; at school; in college; rusty; forgotten; a little; a few words
  few phrases; basic phrases; greetings; do not speak; don't speak; cannot speak; just started; Duolingo`;

/** Enough of a language to get by in, and not to be called fluent. */
export const INTERMEDIATE_LEVELS =
  "intermediate; lower intermediate; conversational; fair; moderate; B1; intermédiaire; intermedio; Mittelstufe; 中级";

/** An advert that asks for a language with one of these wants more than that. */
export const FLUENT_LEVELS =
  `fluent; fluently; fluency; native; bilingual; mother tongue; excellent; C1; C2; fließend; fließende
  verhandlungssicher; verhandlungssichere; courant; couramment; bilingue; fluido; bilingüe; 流利`;

/** What may stand between a language and its level. */
export const LEVEL_FILLERS =
  `level; knowledge; understanding; proficiency; CEFR; spoken; medical; clinical; business; of; in; Niveau; nivel; de; en`;

/** After the name of a language, these keep it one. Before any other noun it is the adjective of a country. */
export const USES_OF_A_LANGUAGE =
  `language; languages; level; levels; speaker; speaking; spoken; written; writing; reading; oral; verbal; skills
  proficiency; proficient; advanced; expert; good; professional; working; daily; translation; translations; translator
  interpreter; interpreting; interpretation; teacher; tutor; tutoring; instructor; instruction; class; classes; lessons
  grammar; literature; conversation; immersion; calls; support; copy; content; correspondence; communication; subtitles`;

/** With one of these, "Spanish-speaking patients" were spoken to in Spanish. */
export const INTERPRETING =
  "interpret; interprets; interpreted; interpreting; interpreter for; translate; translates; translated; translating; translator for; bilingual";
