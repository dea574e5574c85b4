import { pythonModule } from './cpython.js'

/** The SQLite inside CPython. Statements are prepared with EXPLAIN, and never run. */
export const sqlite = pythonModule(String.raw`
import functools, itertools, re, sqlite3

SYNTAX = re.compile(r"syntax error|incomplete input|unrecognized token|should come after|is required before|unknown join type|unknown table option|null character|surrogates"
                    # SQLite stops at these in mid-statement, whatever the schema.
                    r"|AUTOINCREMENT is only allowed|duplicate column name|more than one primary key|is not constant|duplicate WITH table")
MISSING = re.compile(r"(no such table|unknown database|no such collation sequence):? (?:(\w+)\.)?(.+)")
BEFORE_STRING = re.compile(r"""(?: [=<>|] | \b(?: like | glob | then | else | between | is(?:\s+not)? | between\s+\S+\s+and )
    | \b(?: in | values | date | time | datetime | strftime | julianday )\s*\(   # the first of a list
    | \((?![^()]*\b(?:select|by)\b)[^()]*, | \),\s*\(                            # a later one, or a later row
    | \bcase\s+(?!when\b)\S+\s(?:(?!\bend\b).)*\bwhen )\s*$""", re.I | re.S | re.X)
NAMES = re.compile(r"no such (table|column|view)|has no column named|ambiguous column name|not present in both tables")
COMMENTS = re.compile(r"--[^\n]*|/\*.*?\*/", re.S)
OPENING = re.compile(r"(?:\s+|--[^\n]*|/\*.*?\*/)*+(?P<explain>explain\b)?", re.S | re.I)

def authorize(action, *_):
    # A PRAGMA acts while it is prepared, and an ATTACH in a schema would open a file.
    return sqlite3.SQLITE_IGNORE if action in (sqlite3.SQLITE_PRAGMA, sqlite3.SQLITE_ATTACH) else sqlite3.SQLITE_OK

def connect():
    connection = sqlite3.connect(":memory:", cached_statements=0)
    connection.set_authorizer(authorize)
    return connection

@functools.lru_cache(maxsize=32)
def with_schema(ddl):
    connection = connect()
    # The output of .schema lists SQLite's own tables, which cannot be created.
    connection.executescript(re.sub(r"(?im)^CREATE TABLE sqlite_\w+\([^)]*\);", "", ddl))
    connection.setconfig(sqlite3.SQLITE_DBCONFIG_DQS_DML, False)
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

def supply(connection, kind, schema, name):
    quoted = '"%s"' % name.replace('"', '""')
    if kind == "no such collation sequence":
        return connection.create_collation(name, lambda *_: 0)
    database = name.strip('"\x60[]') if kind == "unknown database" else schema or "main"
    if prepare(connection, 'SELECT 1 FROM "%s".sqlite_master' % database):
        connection.set_authorizer(None)
        try:
            connection.execute("ATTACH ':memory:' AS ?", [database])
        finally:
            connection.set_authorizer(authorize)
    if kind == "no such table":
        connection.execute('CREATE TABLE "%s".%s (_dualgrade_stub)' % (database, quoted))

def first_fault(connection, statement):
    # SQLite gives up on a definition that names something missing, so it is given one and reads on.
    defines = re.match(r"(alter|create)\b", statement[OPENING.match(statement).end():], re.I)
    for _ in range(20):
        message = prepare(connection, statement)
        missing = defines and MISSING.fullmatch(message)
        if not missing:
            break
        try:
            supply(connection, *missing.groups())
        except sqlite3.Error:
            break
    return message

def locate(connection, statement, message):
    # SQLite names the token but not its place: it is the first one up to which the text fails alike.
    token = re.search(r'"(.*)"', message, re.S)
    for found in itertools.islice(re.finditer(re.escape(token[1]), statement), 200) if token else []:
        if prepare(connection, statement[:found.end()]) == message:
            return found.start()
    return len(statement)

def parse(code):
    if re.search("[\0\ud800-\udfff]", code):
        return error("the text has a NUL or half of a surrogate pair")
    connection = connect()
    try:
        real = [(start, text) for start, text in statements(code) if not is_blank(text)]
        for start, statement in real:
            message = first_fault(connection, statement)
            if SYNTAX.search(message):
                before = code[:start + locate(connection, statement, message)].split("\n")
                return error(message, len(before), len(before[-1]) + 1)
            if re.search("parser stack overflow|tree is too large", message):
                raise RecursionError
        return {"statements": len(real)}
    finally:
        connection.close()

def without_string(statement, name):
    # SQLite reads an unknown name in double quotes as a string. That is fair only where a value would stand.
    def replace(found):
        is_value = not re.fullmatch(r"\w[\w ]*", name) or BEFORE_STRING.search(statement[max(found.start() - 500, 0):found.start()])
        return "''" if is_value else found[0]
    return re.sub('"%s"' % re.escape(name), replace, statement)

def name_message(connection, statement):
    for _ in range(100):
        message = prepare(connection, statement)
        kind, _, name = message.partition(": ")
        if kind == "no such function":
            # One that this build lacks is no fault, but SQLite would stop at it.
            connection.create_function(name, -1, lambda *_: None)
        elif kind == "no such column" and (rewritten := without_string(statement, name)) != statement:
            statement = rewritten
        else:
            return message if NAMES.search(message) else ""

def unknown_name(code, ddl):
    connection = with_schema(ddl)
    created = re.findall(r"create\s+(?:temp\w*\s+)?(?:table|view)\s+(?:if\s+not\s+exists\s+)?\W?(\w+)", code.lower())
    for _, statement in statements(code):
        message = "" if is_blank(statement) else name_message(connection, statement)
        missing = MISSING.fullmatch(message or "")
        if message and not (missing and missing[3].lower() in created):
            return message

def schema_fault(ddl):
    try:
        with_schema(ddl)
    except (sqlite3.Error, ValueError) as failure:
        return str(failure)
`)
