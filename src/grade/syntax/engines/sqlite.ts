import type { Parsed } from '../parser.js'
import { pythonModule } from './cpython.js'

const source = String.raw`
import functools, itertools, re, sqlite3

SYNTAX = re.compile(r"syntax error|incomplete input|unrecognized token|should come after|is required before|unknown join type|unknown table option|null character|surrogates")
NAMES = re.compile(r"no such (table|column|view)|has no column named|ambiguous column name|not present in both tables")
COMMENTS = re.compile(r"--[^\n]*|/\*.*?\*/", re.S)
OPENING = re.compile(r"(?:\s+|--[^\n]*|/\*.*?\*/)*+(?P<explain>explain\b)?", re.S | re.I)

def connect():
    connection = sqlite3.connect(":memory:", cached_statements=0)
    # A PRAGMA acts while it is prepared, and an ATTACH in a schema would open a file.
    skipped = (sqlite3.SQLITE_PRAGMA, sqlite3.SQLITE_ATTACH)
    connection.set_authorizer(lambda action, *_: sqlite3.SQLITE_IGNORE if action in skipped else sqlite3.SQLITE_OK)
    return connection

@functools.lru_cache(maxsize=32)
def with_schema(ddl):
    connection = connect()
    connection.executescript(ddl)
    return connection

def statements(code):
    start = 0
    for semicolon in re.finditer(";", code):
        if sqlite3.complete_statement(code[start:semicolon.end()]):
            yield start, code[start:semicolon.end()]
            start = semicolon.end()
    yield start, code[start:]

def is_blank(statement):
    return not COMMENTS.sub("", statement).strip("; \t\r\n")

def prepare(connection, statement):
    try:
        connection.execute(statement if OPENING.match(statement)["explain"] else "EXPLAIN " + statement)
    except (sqlite3.Error, ValueError) as failure:
        return str(failure)
    return ""

def syntax_message(connection, statement):
    # SQLite gives up on a statement that names a missing table, so it is given one and reads on.
    for _ in range(20):
        message = prepare(connection, statement)
        missing = re.fullmatch(r"no such table: (?:main\.)?(\w+)", message)
        if not missing or not re.match(r"(alter|create)\b", statement[OPENING.match(statement).end():], re.I):
            break
        prepared = 'CREATE TABLE IF NOT EXISTS "%s" (placeholder)' % missing[1]
        if prepare(connection, prepared):
            break
        connection.execute(prepared)
    return message if SYNTAX.search(message) else ""

def locate(connection, statement, message):
    # SQLite names the token but not its place: it is the first one up to which the text fails alike.
    token = re.search(r'"(.*)"', message, re.S)
    for found in itertools.islice(re.finditer(re.escape(token[1]), statement), 200) if token else []:
        if prepare(connection, statement[:found.end()]) == message:
            return found.start()
    return len(statement)

def parse(code):
    if re.search("[\0\ud800-\udfff]", code):
        return error("the text has a NUL or half of a surrogate pair", 1, 1)
    connection = connect()
    try:
        real = [(start, text) for start, text in statements(code) if not is_blank(text)]
        for start, statement in real:
            if message := syntax_message(connection, statement):
                before = code[:start + locate(connection, statement, message)].split("\n")
                return error(message, len(before), len(before[-1]) + 1)
            if re.search("parser stack overflow|tree is too large", prepare(connection, statement)):
                raise RecursionError
        return {"statements": len(real)}
    finally:
        connection.close()

def unknown_name(code, ddl):
    connection = with_schema(ddl)
    for _, statement in statements(code):
        message = "" if is_blank(statement) else prepare(connection, statement)
        # A function that this build lacks is no fault, but SQLite would stop at it.
        for _ in range(20):
            if not (function := re.fullmatch(r"no such function: (\w+)", message)):
                break
            connection.create_function(function[1], -1, lambda *_: None)
            message = prepare(connection, statement)
        if NAMES.search(message):
            return message

def schema_fault(ddl):
    try:
        with_schema(ddl)
    except (sqlite3.Error, ValueError) as failure:
        return str(failure)
`

/** The SQLite inside CPython. Statements are prepared with EXPLAIN, and never run. */
export const sqlite = pythonModule(source)

export type SqlParse = Extract<Parsed, { error: unknown }> | { statements: number }

export const parseSqlite = (code: string): Promise<SqlParse> => sqlite.call('parse', code)

export const unknownSqlName = (code: string, ddl: string): Promise<string | null> =>
  sqlite.call('unknown_name', code, ddl)

export const sqlSchemaFault = (ddl: string): Promise<string | null> => sqlite.call('schema_fault', ddl)
