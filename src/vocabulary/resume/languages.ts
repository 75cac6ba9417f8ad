/** Beside a language, these say that the person could not work in it. */
export const BASIC_LEVELS =
  `basic; basics; very basic; beginner; beginners; beginning; elementary; novice; rudimentary; a little; learning
  currently learning; A1; A2; Grundkenntnisse; Anfänger; notions; débutant; débutante; élémentaire; scolaire; básico
  básica; principiante; nociones; 入门; 初级; 基础`;

/** What may stand between a language and its level. */
export const LEVEL_FILLERS =
  `level; knowledge; understanding; proficiency; CEFR; spoken; of; in; Niveau; nivel; de; en`;
