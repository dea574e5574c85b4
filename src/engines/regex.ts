import { pythonModule } from './cpython.js'

export const pythonRegex = pythonModule(`
import re

def parse(pattern):
    try:
        re.compile(pattern)
    except re.PatternError as failure:
        return error(failure.msg, failure.lineno, failure.colno)
    except (ValueError, OverflowError) as failure:
        return error(str(failure))
    return {}

def search(pattern, text):
    return re.search(pattern, text) is not None
`)

/** A pattern comes with no flags. Without `u`, \\p{L} would quietly mean "p{L}". */
export function javascriptRegex(pattern: string): RegExp {
  return new RegExp(pattern, /\\[pPu]\{/.test(pattern) ? 'u' : '')
}

/** Whether the pattern is found in the text, by the dialect's own engine. */
export async function search(pattern: string, text: string, dialect: string | undefined): Promise<boolean> {
  return dialect === 'javascript'
    ? javascriptRegex(pattern).test(text)
    : pythonRegex.call('search', pattern, text)
}
