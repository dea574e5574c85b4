import { pythonModule } from '../../../engines/cpython.js'
import type { Parsed } from '../parser.js'

// expat fetches no external entity unless it is given a handler, and it stops an entity bomb by itself.
const python = pythonModule(`
import pyexpat

def parse(code):
    try:
        pyexpat.ParserCreate().Parse(code, True)
    except pyexpat.ExpatError as failure:
        message = pyexpat.ErrorString(failure.code)
        if "amplification" in message:
            raise MemoryError
        return error(message, failure.lineno, failure.offset + 1)
    except ValueError as failure:
        return error(str(failure))
    return {}
`)

export const parse = (code: string): Promise<Parsed> => python.call('parse', code)
