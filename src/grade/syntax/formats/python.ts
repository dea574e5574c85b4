import { pythonModule } from '../engines/cpython.js'
import { explainPython, treeSitter } from '../engines/tree-sitter.js'
import { NO_CODE, PLAIN_WORDS, type Parsed, type Parser } from '../parser.js'

const python = pythonModule(`
import ast

# English such as "Sure", "Note: this is important" and "that is all" parses as these.
WORDS = (ast.Expr, ast.AnnAssign, ast.Name, ast.Constant, ast.Tuple, ast.Compare, ast.BoolOp, ast.UnaryOp,
         ast.Is, ast.IsNot, ast.In, ast.NotIn, ast.And, ast.Or, ast.Not, ast.Load, ast.Store)

def is_english(statement):
    assigns = isinstance(statement, ast.AnnAssign) and statement.value is not None
    return not assigns and all(isinstance(node, WORDS) for node in ast.walk(statement))

def is_remark(statement):
    return isinstance(statement, ast.AnnAssign) and isinstance(statement.annotation, ast.Compare) and is_english(statement)

def parse(code):
    try:
        body = ast.parse(code).body
    except SyntaxError as failure:
        return error(failure.msg, failure.lineno, failure.offset)
    except (ValueError, OverflowError) as failure:
        return error(str(failure), 1, 1)
    if not body:
        return {"notCode": "${NO_CODE}"}
    opens_with_word = isinstance(body[0], ast.Expr) and isinstance(body[0].value, ast.Name)
    if opens_with_word or all(map(is_english, body)) or any(map(is_remark, body)):
        return {"notCode": "${PLAIN_WORDS}"}
    return {}
`)

// tree-sitter only explains. On a huge text it could use up the time limit and cost a valid verdict.
const MAX_EXPLAINED_LENGTH = 50_000

export const parser: Parser = {
  warm: () => python.load().then(treeSitter),
  parse: (code) => python.call<Parsed>('parse', code),
  explain: async (code) => (code.length > MAX_EXPLAINED_LENGTH ? undefined : explainPython(code)),
}
