import { pythonModule } from '../../../engines/cpython.js'
import { NO_CODE, type Parsed } from '../parser.js'

const python = pythonModule(`
import tomllib

def parse(code):
    try:
        value = tomllib.loads(code)
    except tomllib.TOMLDecodeError as failure:
        return error(failure.msg, failure.lineno, failure.colno)
    except ValueError as failure:
        return error(str(failure))
    if not value:
        return {"notCode": "${NO_CODE}", "values": [value]}
    # Dates, times, inf and nan reach the checks as text.
    return {"values": [json.loads(json.dumps(value, default=lambda moment: moment.isoformat()), parse_constant=str)]}
`)

export const parse = (code: string): Promise<Parsed> => python.call('parse', code)
