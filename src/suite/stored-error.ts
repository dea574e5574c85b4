import type { ErrorInfo } from '../input/run-error.js'
import { asText, type Fields } from '../input/values.js'
import { oneLine } from '../input/words.js'

const ERROR_FIELDS = ['error', 'errors', 'error_message', 'errormessage', 'error_msg', 'exception']
const NO_ERROR = /^(|false|no|none|null|nan|n\/a|ok|0|-|\[\]|\{\})$/i

/** Why a row has no output, if it says so. A field that the prompt uses is an input, whatever its name. */
export function storedError(fields: Fields, variables: string[]): ErrorInfo | undefined {
  const text = ERROR_FIELDS.filter((key) => !variables.includes(key))
    .map((key) => asText(fields.get(key)).trim())
    .find((value) => !NO_ERROR.test(value))
  if (text === undefined) return undefined
  return {
    kind: 'stored-error',
    message: `The dataset has an error in place of the output: ${oneLine(text, 200)}`,
  }
}
