// These run the parsers of dist/, through its worker.
import { afterAll, describe, expect, it } from 'vitest'
import { NO_CACHE } from '../../src/claude/cache.js'
import { gradeSyntax } from '../../src/grade/syntax/grade-syntax.js'
import { Parsers } from '../../src/grade/syntax/parsers.js'

const parsers = new Parsers(NO_CACHE)
// Only a guard against hanging, also on a busy machine.
const NO_HURRY_MS = 60_000
parsers.timeLimitMs = NO_HURRY_MS
afterAll(() => parsers.close())

function grade(written, text, { stop = 'end', ...rules } = {}) {
  const [format, dialect] = written.split(' ')
  return gradeSyntax(
    { text, stop },
    { format, dialect, checks: {}, onlyCode: true, allowFences: false, ...rules },
    parsers,
  )
}

const kindOf = async (...parameters: Parameters<typeof grade>) =>
  (await grade(...parameters)).problem?.kind ?? 'valid'

const problemOf = async (...parameters: Parameters<typeof grade>) => (await grade(...parameters)).problem

const SAMPLES = {
  python: { valid: 'def f(x):\n    return x', broken: ['def f(x)\n    return x', 1, 9], comment: '# todo' },
  json: { valid: '{"a": [1, null]}', broken: ['{\n  "a": 1,\n}', 3, 1] },
  regex: { valid: '^(?P<year>\\d{4})$', broken: ['ab(c', 1, 3] },
  'regex javascript': { valid: '^(?<year>\\d{4})\\p{L}$', broken: ['(?P<year>a)'] },
  sql: { valid: 'SELECT `a` FROM b LIMIT 1, 2', broken: ['SELECT a\nFROM WHERE', 2, 6], comment: '-- todo' },
  'sql postgres': {
    valid: "SELECT DISTINCT ON (a) a::text FROM b WHERE c ILIKE 'é%'",
    broken: ["SELECT 'é' FROM b LIMIT 1 2", 1, 27],
    comment: '/* todo */',
  },
  'sql sqlite': {
    valid: "SELECT a FROM b WHERE c GLOB 'x;*'; SELECT 1",
    broken: ['SELECT 1;\nSELECT a::text FROM b', 2, 9],
    comment: '-- todo',
  },
  'sql mysql': {
    valid: 'SELECT `a` FROM b LIMIT 1, 2',
    broken: ['SELECT a FROM b WHERE', 1, 22],
    comment: '-- todo',
  },
  yaml: { valid: 'a:\n  - 1\n---\nb: 2', broken: ['a: 1\na: 2', 2, 1], comment: '# todo' },
  toml: { valid: '[a]\nb = 2026-01-01', broken: ['a = 1\nb = ', 2, 4], comment: '# todo' },
  xml: { valid: '<?xml version="1.0"?>\n<a b="1"/>', broken: ['<a>\n</b>', 2, 3], comment: '<!-- todo -->' },
  javascript: {
    valid: 'export const f = async () => await g?.()',
    broken: ['let a = 1\nlet b: number', 2, 6],
    comment: '// todo',
  },
  jsx: {
    valid: 'const A = () => <p>{1}</p>',
    broken: ['let a = 1\nlet b = <p></i>', 2, 12],
    comment: '// todo',
  },
  typescript: {
    valid: 'export function f<T>(a: T): T { return a }',
    broken: ['let a = 1\nlet b: = 2', 2, 8],
    comment: '// todo',
  },
  bash: {
    valid: 'for f in *.txt; do\n  [[ -s $f ]] && echo "$f"\ndone',
    broken: ['echo a\necho "b', 2, 6],
    comment: '# todo',
  },
}

describe.each(Object.entries(SAMPLES))(
  '%s',
  (format, { valid, broken: [broken, line, column], comment = ' ' }) => {
    it('gives 10 to valid code', async () => {
      expect(await grade(format, `\n${valid}\n`)).toMatchObject({ score: 10, problem: null })
    })

    it('gives 0 to broken code, with its place', async () => {
      const { score, problem } = await grade(format, broken)
      expect([score, problem.kind, problem.line, problem.column]).toEqual([0, 'syntax', line, column])
    })

    it.each([
      ['a lead-in', `Here is the code:\n\n${valid}`],
      ['prose around a fence', `This should work.\n\`\`\`\n${valid}\n\`\`\``],
      ['a closing remark', `${valid}\n\nLet me know if you need more.`],
      ['a plain sentence', 'That depends on what you need.'],
      ['a refusal', "I can't help with that."],
    ])('rejects %s', async (_, text) => {
      expect(await kindOf(format, text)).toBe('not-only-code')
    })

    it('rejects a lone comment or nothing', async () => {
      expect((await grade(format, comment)).score).toBe(0)
    })

    it('rejects a fence unless fences are allowed', async () => {
      const fenced = `\`\`\`${format.split(' ')[0]}\n${valid}\n\`\`\``
      expect((await grade(format, fenced)).problem).toMatchObject({
        kind: 'fenced',
        message: expect.stringContaining('inside parses'),
      })
      expect(await kindOf(format, fenced, { allowFences: true })).toBe('valid')
    })
  },
)

describe('the verdict', () => {
  it.each(['def f():\nreturn 1', 'print "x"', 'f(a=1, 2)', 'x = 1\0', 'x = "\ud800"', '\ufeffx = 1 +'])(
    "is CPython's on %j",
    async (text) => {
      expect(await kindOf('python', text)).toBe('syntax')
    },
  )

  it.each(['NaN', "{'a': 1}", '{"a": 1} // note', '\ufeff{}'])('follows RFC 8259 on %j', async (text) => {
    expect(await kindOf('json', text)).toBe('syntax')
  })

  it('has the further errors of Python, counted from the top of the output', async () => {
    const { problem } = await grade('python', '```python\nx = = 1\ny = 2\nz = 3 +* * 4\n```', {
      allowFences: true,
    })
    expect(problem).toMatchObject({ line: 2, column: 5, further_errors: [{ line: 4 }] })
  })

  it.each([
    ['python', 'Sure'],
    ['python', 'Note: this is important'],
    ['python', 'python\nx = 1'],
    ['regex', '/^\\d+$/g'],
    ['regex', 'A regex cannot validate this. Use a parser instead.'],
    ['regex', 'Could you provide 2 examples?'],
    ['regex', 'To match a ZIP code, use `\\d{5}`.'],
    ['regex', 'Regex: \\d+'],
    ['regex', 'email = "^[a-z]+$"'],
    ['regex', 'pattern=r"\\d+"'],
    ['regex', '{"regex": "^a$"}'],
    ['yaml', 'To deploy it, save this file:\n\nkind: Pod'],
    ['yaml', 'kind: Pod\n\nNote: replace the image with your own.'],
    ['regex', 'r"\\d+"'],
    ['regex', '`\\d+`'],
    ['regex', 'import re\npattern = re.compile("a")'],
    ['regex', 'Connection reset by peer'],
    ['yaml', 'just words'],
  ])('on %s %j is not-only-code, unless that rule is off', async (format, text) => {
    expect(await kindOf(format, text)).toBe('not-only-code')
    expect(await kindOf(format, text, { onlyCode: false })).toBe('valid')
  })

  it.each([
    '/api/v1/',
    '/\\*.*?\\*/',
    'version = "(\\d+)"',
    'Failed password for (\\w+)?',
    '`[^`]+`',
    '(?x)\n\\d+  # digits\n\\w',
  ])('accepts the pattern %j', async (pattern) => {
    expect(await kindOf('regex', pattern)).toBe('valid')
  })

  it.each(['json', 'text', 'cobol'])('is 0 for a cut-off or empty output in %s', async (format) => {
    expect(await grade(format, '{}', { stop: 'max-tokens' })).toMatchObject({
      score: 0,
      problem: { kind: 'truncated' },
    })
    expect(await grade(format, ' \n')).toMatchObject({ score: 0, problem: { kind: 'empty' } })
  })

  it('is null for free text, even with checks that pass, and 10 for an unknown format', async () => {
    expect((await grade('text', 'Hello', { checks: { contains: ['H'] } })).score).toBeNull()
    expect((await grade('cobol', 'Hello')).score).toBe(10)
  })

  it.each([
    'CREATE TABLE analytics.events (id INT, name TEXT,);',
    'CREATE TABLE "my db".events (id INT,);',
    'CREATE TABLE public.users (id INT)\n\nand that makes the table',
    'ALTER TABLE public."all users" ADD COLUMN ((( x',
    'CREATE TABLE t (id SERIAL PRIMARY KEY AUTOINCREMENT, name TEXT,,,',
    'CREATE TABLE t (name TEXT COLLATE utf8_bin,,,',
    'answer = 42',
    'return null',
  ])('is 0 for the SQL %j, where a parser stops early or is lax', async (text) => {
    expect((await grade('sql', text)).score).toBe(0)
  })

  it.each([
    [
      'sql sqlite',
      'CREATE TABLE a.t (n TEXT COLLATE custom); ALTER TABLE b."u v" ADD COLUMN n INT; CREATE INDEX i ON w (n)',
    ],
    ['sql mysql', 'SELECT `a` FROM b NATURAL JOIN c WHERE a <=> 1'],
    [
      'sql mysql',
      'SELECT sum(a) OVER (ORDER BY d RANGE BETWEEN INTERVAL 6 DAY PRECEDING AND CURRENT ROW) FROM b',
    ],
    ['sql sqlite', 'ALTER TABLE t ADD COLUMN placeholder TEXT'],
    ['regex', 'Answer: ([A-D])'],
    ['regex', 'Failed password for (invalid user )?'],
    ['yaml', 'title: Q\nExplanation: Because'],
    ['yaml', 'Features to add:\nBugs: [a]'],
    ['sql mysql', 'SET @total = 1; SELECT @total'],
    ['yaml', 'Sign in now: Connexion\nNote: Remarque'],
  ])('is 10 for the %s %j', async (format, text) => {
    expect(await kindOf(format, text)).toBe('valid')
  })

  it.each([
    [
      'def f(a)\n    if a:\n        return 1\n    else:\n        return 2\n\n@cache\ndef g():\n    pass',
      undefined,
    ],
    [
      'try\n    f()\nexcept E:\n    pass\nfinally:\n    g(1,\n2)\nmatch x:\n    case 1:\n        pass',
      undefined,
    ],
    ['x = f(1,\n  2\ny = 3\nz = 4', undefined],
    ['x = f 1,\n  a=2,\n  b=3)\nz = 4', undefined],
    ['if a and\n   b:\n    pass', undefined],
    ['def f(a)\n    b = 1\n    for c in a\n        print(c)', [{ line: 3, column: 15 }]],
  ])('marks only real further errors in %j', async (text, further) => {
    const { problem } = await grade('python', text)
    expect([problem.kind, problem.further_errors]).toEqual(['syntax', further])
  })

  it.each([3, 4, 5, 7, 9, 12, 13])('marks one line when line %i of 14 lacks its colon', async (line) => {
    const lines = [
      'import json',
      '',
      'def load(path):',
      '    try:',
      '        with open(path) as file:',
      '            return json.load(file)',
      '    except OSError:',
      '        return None',
      '    finally:',
      '        print(path)',
      '',
      "for name in ['a', 'b']:",
      '    if load(name):',
      '        print(name)',
    ]
    const { problem } = await grade('python', lines.with(line - 1, lines[line - 1].slice(0, -1)).join('\n'))
    expect([problem.line, problem.further_errors]).toEqual([line, undefined])
  })

  it.each([
    ['declare -A hosts=([db:main]=1 [/srv]=2 [a.b]=3)', 'valid'],
    ['seen[$a $b]=1\n(( hits[/tmp]++ ))\necho "${seen[${a}:x]}"', 'valid'],
    ['declare -A hosts=([db:main]=1', 'syntax'],
    ['echo "${seen[/srv}"', 'syntax'],
  ])('takes any text for the key of a Bash array: %j is %s', async (text, kind) => {
    expect(await kindOf('bash', text)).toBe(kind)
  })

  it.each([
    ['SELECT avg(DISTINCT n) FROM t USE INDEX (i) WHERE 1 MEMBER OF (tags)', 'valid'],
    ["SELECT `rank`, t.key, CAST(n AS SIGNED), 'a::b' FROM t -- FULL JOIN", 'valid'],
    ["LOAD DATA INFILE 'a.csv' INTO TABLE t", 'valid'],
    ['SELECT 1 FROM a x FULL JOIN b ON x.id = b.id', 'syntax'],
    ['SELECT CAST(n AS TEXT) FROM t', 'syntax'],
    ['SELECT n::date FROM t', 'syntax'],
    ['SELECT 1 FROM t JOIN (SELECT 1) ON true', 'syntax'],
    ['SELECT rank() OVER () AS rank FROM t', 'syntax'],
    ["SELECT now() - INTERVAL '7 days'", 'syntax'],
    ['SELECT n FROM t ORDER BY n OFFSET 5', 'syntax'],
    ['CREATE TABLE t (name VARCHAR)', 'syntax'],
    ['SELECT CAST(x AS UNSIGNED INT) FROM t', 'valid'],
    ['SELECT CONVERT(x, signed int) FROM t', 'valid'],
    ['SELECT 1 FROM a LEFT JOIN b', 'syntax'],
    ['SELECT 1 FROM a RIGHT OUTER JOIN b WHERE a.id = b.id', 'syntax'],
    ['SELECT 1 FROM a JOIN b NATURAL LEFT JOIN c LEFT JOIN d USING (id)', 'valid'],
    ['SELECT n FROM t LIMIT 2 * 5', 'syntax'],
    ['SELECT n FROM t LIMIT 5 OFFSET (SELECT 1)', 'syntax'],
    ['SELECT n FROM t LIMIT ? OFFSET 5', 'valid'],
  ])('agrees with MySQL that %j is %s', async (text, kind) => {
    expect(await kindOf('sql mysql', text)).toBe(kind)
  })

  it.each([
    ["SELECT group_concat(name, ', ' ORDER BY name) FROM t", 'valid'],
    ['SELECT 1_000_000', 'valid'],
    ['ALTER TABLE other.t ADD COLUMN a TEXT COLLATE french NOT NULL DEFAULT "x"', 'valid'],
    ['CREATE TRIGGER g AFTER INSERT ON t BEGIN SELECT 1; SELECT 2; END; -- done', 'valid'],
    ['ALTER TABLE other.t ADD COLUMN a TEXT COLLATE french NOT NOT', 'syntax'],
    ['CREATE TABLE other.t (a CHECK (a > "x"), a)', 'syntax'],
    ["PRAGMA hard_heap_limit = 1; SELECT ';' FROM", 'syntax'],
  ])('agrees with the current SQLite on text %#', async (text, kind) => {
    expect(await kindOf('sql sqlite', text)).toBe(kind)
  })

  it("places SQLite's error in a later statement, after letters of several bytes", async () => {
    const { problem } = await grade('sql sqlite', "SELECT 'é';\nSELECT '😀é' FROM FROM t")
    expect(problem).toMatchObject({ message: 'near "FROM": syntax error', line: 2, column: 18 })
  })

  it('places the syntax of another shell in Bash', async () => {
    expect((await grade('bash', 'ls\necho ${(U)name}')).problem).toMatchObject({ kind: 'syntax', line: 2 })
  })

  it('never runs the code', async () => {
    expect(await kindOf('python', 'while True:\n    pass')).toBe('valid')
    const endless = 'WITH RECURSIVE n(x) AS (SELECT 1 UNION ALL SELECT x + 1 FROM n) SELECT count(*) FROM n'
    expect(await kindOf('sql sqlite', endless, { checks: { ddl: ['CREATE TABLE t (a)'] } })).toBe('valid')
  })
})

const TEXTS = {
  python: {
    code: [
      'a in b or c is None',
      'total / count',
      'not done',
      'host: str\nport: int | None',
      'Vector: TypeAlias = list[float]',
      'class A: pass\nDefault: A',
      'df = load()\ndf',
      '"""Tools."""\nimport os',
    ],
    prose: [
      'x = 1\n\nOutput: [1]',
      'x = 1\nExample: f(x)',
      'x = 1\n\nAnswer: Yes',
      'x = 1\n\nDone',
      'x = 1\n\nNote: this is fast',
      'that is all',
      'Yes and no',
      'n/a',
      '42',
    ],
  },
  javascript: {
    code: [
      'outer: for (;;) { for (;;) break outer }',
      'key in cache',
      '`Hello, ${name}`',
      'const fence = "```"\n// ```js',
      '/^\\d+$/',
    ],
    prose: [
      'f()\n\nUsage: f(1)',
      'f()\n```\ng()\n```',
      '`f()`',
      'f()\n\nDone, thanks',
      'Written in JavaScript',
      'N/A',
    ],
  },
  bash: {
    code: [
      'scp notes.txt host:',
      'Rscript plot.R',
      'R CMD check mypackage',
      'Log() { echo "$@"; }\nLog starting the job',
      '$EDITOR notes',
      ': > log',
      'cat <<EOF\nUsage: run\n- one\nEOF',
      'echo `date`',
    ],
    prose: [
      '`pwd`',
      '$ pwd',
      'me@box:~$ pwd',
      'pwd\n\n- prints the folder',
      'pwd\n\nExample output:\n/srv',
      'pwd\nor use echo',
      'usage: pwd',
      'pwd\n\nDone.',
      'N/A',
    ],
  },
  yaml: {
    code: [
      '    a:\n      - 1\n    b: 2',
      'Description: A stack\n\nResources:\n  A: {}\n\nOutputs:\n  B: {}',
      'Question: Why?\n\nAnswer: So.\n\nExplanation: It is so.',
      'require: a\n\nAllCops:\n  b: 1',
      'You have mail: Courrier\nThis is new: Nouveau',
    ],
    prose: [
      'a: 1\n\nNotes:\n- a is a count',
      'a: 1\n\nKey points:\n- a is a count',
      'Please tell me more:\n- Which port?',
      'a: 1\n\nSave it and run: make',
      'Note: that is not possible',
    ],
  },
  regex: {
    code: [
      '```json\\s*(.*?)```',
      '`(.+?)`',
      '<answer>(\\d+)</answer>',
      '<b>\\d+</b>',
      '(\\d+) matches found',
      '\\d+ packets transmitted',
      'no such file or directory',
    ],
    prose: [
      '<regex>^a+$</regex>',
      'Regular expression: a+',
      'sed -E "s/a+/b/"',
      '[a-z]+ (matches lower-case words)',
      'Use \\w+',
      'this is not possible',
    ],
  },
}

describe.each(Object.entries(TEXTS))('only the code in %s', (format, { code, prose }) => {
  it.each(code)('accepts %j', async (text) => {
    expect(await problemOf(format, text)).toBeNull()
  })

  it.each(prose)('rejects %j, which parses', async (text) => {
    expect((await problemOf(format, text))?.kind).toBe('not-only-code')
    expect(await problemOf(format, text, { onlyCode: false })).toBeNull()
  })
})

it('takes no language tag from a fence on one line', async () => {
  expect(await problemOf('sql', '```select 1```', { allowFences: true })).toBeNull()
  expect((await problemOf('regex', '```\\d+```'))?.kind).toBe('fenced')
})

it('places an error in indented YAML by the columns of the output', async () => {
  const problem = await problemOf('yaml', '```yaml\n  a: 1\n  a: 2\n```', { allowFences: true })
  expect(problem).toMatchObject({ kind: 'syntax', line: 3, column: 3 })
})

describe('checks', () => {
  const schema = [
    JSON.stringify({
      type: 'object',
      required: ['age'],
      properties: { age: { type: 'integer', minimum: 0 } },
    }),
  ]
  const ddl = ['CREATE TABLE users (id INTEGER, name TEXT)']

  it.each([
    ['json', { schema }, '{"age": 3}', '{"age": -1}', '/age must be >= 0'],
    ['yaml', { schema }, 'age: 3', 'name: x', "must have required property 'age'"],
    ['toml', { fields: ['{"a": {"b": 1}}'] }, '[a]\nb = 1\nc = 2', '[a]\nb = "1"', 'a.b is "1", not 1'],
    ['regex', { matches: ['a1'] }, '\\d', '^\\d', 'not found in "a1"'],
    ['regex', { rejects: ['٣'] }, '[0-9]', '\\d', 'found in "٣"'],
    ['regex javascript', { matches: ['٣'] }, '\\p{Nd}', '\\d', 'not found in "٣"'],
    [
      'python',
      { defines: ['Job.run'] },
      'class Job:\n    async def run(self): pass',
      'x = "def run"',
      'does not define "Job.run"',
    ],
    ['sql sqlite', { ddl }, 'SELECT name FROM users', 'SELECT nmae FROM users', 'no such column: nmae'],
    [
      'sql sqlite',
      { ddl },
      'SELECT "name", own_function(id) FROM users',
      'SELECT "email" FROM "users"',
      'no such column: "email". A string takes single quotes',
    ],
    [
      'sql sqlite',
      { ddl: [`${ddl[0]};\nCREATE TABLE sqlite_sequence(name,seq);`] },
      'CREATE VIEW v AS SELECT id FROM users; SELECT * FROM v',
      'SELECT * FROM v',
      'no such table: v',
    ],
    ['json', { schema: [JSON.stringify({ pattern: '^a\\-\\_$' })] }, '"a-_"', '"a_"', 'must match pattern'],
    ['json', { schema: [JSON.stringify({ pattern: '^.$' })] }, '"😀"', '"ab"', 'must match pattern'],
    ['json', { schema: ['{"multipleOf": 0.01}'] }, '19.99', '19.995', 'must be multiple of 0.01'],
    ['text', { pattern: ['^\\p{Lu}'] }, 'Éa', 'éa', 'does not match'],
    ['text', { contains: ['a'] }, 'a', 'A', 'lacks "a"'],
    ['text', { icontains: ['a'] }, 'A', 'b', 'lacks "a"'],
    ['json', { excludes: ['null'] }, '1', 'null', 'has "null"'],
    ['text', { equals: ['yes'] }, ' yes\n', 'yes.', 'is "yes.", not "yes"'],
    ['cobol', { pattern: ['^\\d+$'] }, '12', '1a', 'does not match'],
  ])('%s with %j', async (format, checks, passing, failing, message) => {
    expect(await kindOf(format, passing, { checks })).toBe('valid')
    expect(await grade(format, failing, { checks })).toMatchObject({
      score: 0,
      problem: { kind: 'check', message: expect.stringContaining(message) },
    })
  })

  it.each([
    'SELECT 1 FROM users WHERE 5 < "amount"',
    'SELECT coalesce(name, "nickname") FROM users',
    'SELECT id, "total ($)" FROM users',
    'SELECT own_function(id), "email" FROM users',
  ])('never takes an unknown column in double quotes for a string: %s', async (query) => {
    expect(await kindOf('sql sqlite', query, { checks: { ddl } })).toBe('check')
  })

  it('reads a schema that has strings in double quotes', async () => {
    const older = ['CREATE TABLE t (a CHECK (a IN ("x", "y"))); INSERT INTO t VALUES ("x")']
    expect(await parsers.validate({ ddl: older })).toBeUndefined()
  })

  it('lets example strings decide a pattern that reads like a sentence', async () => {
    expect(
      await kindOf('regex', 'Connection reset by peer', {
        checks: { matches: ['E: Connection reset by peer'] },
      }),
    ).toBe('valid')
  })

  it.each([
    [{ schema: ['{"type": "strnig"}'] }, 'not a usable JSON Schema'],
    [{ schema: ['{"$ref": "https://example.invalid/schema.json"}'] }, "can't resolve reference"],
    [{ pattern: ['('] }, 'not a JavaScript regex'],
    [{ ddl: ['CREATE TABEL t (a)'] }, 'not a SQLite schema'],
  ])('finds that %j is itself wrong', async (checks, message) => {
    expect(await parsers.validate(checks)).toContain(message)
  })
})

const nested = (open, inside, close, depth = 100_000) => open.repeat(depth) + inside + close.repeat(depth)
const LONG = `${'a'.repeat(60)}!`
const ENTITY_BOMB = `<!DOCTYPE a [<!ENTITY e0 "boom">${Array.from({ length: 12 }, (_, n) => `<!ENTITY e${n + 1} "${`&e${n};`.repeat(10)}">`).join('')}]><a>&e12;</a>`

const nestedSql = (dialect, depth) => ({
  name: `${dialect} nested ${depth} deep`,
  format: 'sql',
  code: `SELECT ${nested('(', '1', ')', depth)}`,
  rules: { dialect },
})

// CPython takes over a second to start. So these come last, and first among them those that leave it running.
describe('a text that hangs or kills a parser costs its own syntax score, and the next is graded', () => {
  it.each([
    { name: 'an entity bomb', format: 'xml', code: ENTITY_BOMB },
    { name: 'nested regex', format: 'regex', code: nested('(', 'a', ')') },
    { name: 'nested TOML', format: 'toml', code: `a = ${nested('[', '', ']')}` },
    { name: 'a long sum', format: 'python', code: `x = 1${'+1'.repeat(100_000)}` },
    {
      name: 'backtracking in Python',
      format: 'regex',
      code: '(a+)+$',
      rules: { checks: { matches: [LONG] } },
    },
    {
      name: 'backtracking in JavaScript',
      format: 'regex',
      code: '(a+)+$',
      rules: { dialect: 'javascript', checks: { rejects: [LONG] } },
    },
    {
      name: 'backtracking in a pattern check',
      format: 'text',
      code: LONG,
      rules: { checks: { pattern: ['(a+)+$'] } },
    },
    {
      name: 'backtracking in a schema',
      format: 'json',
      code: `"${LONG}"`,
      rules: { checks: { schema: ['{"pattern": "(a+)+$"}'] } },
    },
    { name: 'nested YAML', format: 'yaml', code: nested('[', '', ']', 20_000) },
    { name: 'nested JavaScript', format: 'javascript', code: `x = ${nested('[', '', ']')}` },
    { name: 'nested TypeScript', format: 'typescript', code: `x = ${nested('[', '', ']')}` },
    { name: 'nested Bash', format: 'bash', code: nested('( ', 'ls', ' )') },
    ...['postgres', 'sqlite', 'mysql'].map((dialect) => nestedSql(dialect, 100_000)),
    nestedSql('sqlite', 5000),
  ])('$name', async ({ name, format, code, rules }) => {
    const hangs = name.startsWith('backtracking')
    // This starts the parser again, so that the short time limit goes to the backtracking.
    const harmless = hangs && (await problemOf(format, '1', rules))
    expect(harmless?.kind).not.toBe('unparsable')
    parsers.timeLimitMs = hangs ? 100 : NO_HURRY_MS
    const problem = await problemOf(format, code, rules)
    parsers.timeLimitMs = NO_HURRY_MS
    expect([problem.kind, problem.message.includes('took over')]).toEqual(['unparsable', hangs])
    expect(await problemOf('json', JSON.stringify(name))).toBeNull()
  })
})
