// Names of fields that may hold a case's answer.

const ANSWER = '(answer|output|response|result|completion|solution|label|value|text|sql|query|code|summary)s?'
const OUTPUT = 'output|response|completion|label'

/** Beside a stored output, these are more likely another output, or a person's verdict on it. */
export const WEAK_REFERENCE = new RegExp(`^(${OUTPUT}|outputs|sql|query)$`)

/** For the letters of a field that nothing uses, the surest first. */
export const REFERENCE_NAMES = [
  new RegExp(`^(expected|references?|targets?|gold(en)?|groundtruths?|ideal)(${ANSWER})?$`),
  new RegExp(`^(correct|right|true|best|desired|canonical|ref|gt)${ANSWER}$|^(final|model)?answers?(key)?$`),
  /^expected(?!format|tokens|latency|cost|score)/,
  WEAK_REFERENCE,
]

/** For keeping a field out of a new prompt. It is narrower, since `query` and `references` are often inputs. */
export const LIKELY_ANSWER = new RegExp(`^(${OUTPUT}|reference|target|gold)$|^expected_|answers?$`)
