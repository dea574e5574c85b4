/** The proposer is told these, so they are fixed texts that cannot quote a held-out case. */
export const REJECTIONS = {
  unchanged: 'it changes nothing',
  'too-many': 'it has too many replacements',
  absent: 'a "find" is not in the prompt',
  ambiguous: 'a "find" is in the prompt more than once',
  unwritable: 'it cannot be written into the file so that it reads back the same',
  unloadable: 'the edited prompt is not a valid template for every case',
  'changes-cases': 'it would change the cases or how they are graded',
  placeholders: 'it changes the placeholders or tags',
  braces: 'it adds a single brace to a format string, where a brace must be doubled',
  growth: 'it makes the prompt too much longer',
  'copies-case': 'it copies eight words in a row from a case',
  'addresses-grader': 'it speaks to a grader, or of a grade',
}

export type Rejection = keyof typeof REJECTIONS
