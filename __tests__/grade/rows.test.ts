import { afterAll, describe, expect, it } from 'vitest'
import { NO_CACHE } from '../../src/claude/cache.js'
import { sqlite } from '../../src/engines/sqlite.js'
import { validateChecks } from '../../src/grade/suite-rules.js'
import { gradeSyntax } from '../../src/grade/syntax/grade-syntax.js'
import { Parsers } from '../../src/grade/syntax/parsers.js'
import { planOf, refusalOf, suiteOf } from '../support/fixtures.js'

const parsers = new Parsers(NO_CACHE)
// Only a guard against hanging, also on a busy machine.
parsers.timeLimitMs = 60_000
afterAll(() => parsers.close())

const SHOP = `CREATE TABLE item (id INTEGER PRIMARY KEY, name TEXT, kind TEXT, price REAL);
INSERT INTO item VALUES (1, 'pen', 'office', 2), (2, 'ink', 'office', 5), (3, 'mug', 'kitchen', 5),
  (4, 'pan', 'kitchen', 20), (5, 'rug', NULL, 0.1);`

const filesOf = (cases, database = SHOP, settings = 'checks: {rows: shop.sql}') => ({
  ...suiteOf(
    cases.map((own, index) => ({ id: `q${index}`, task: `Task ${index}`, format: 'sql', ...own })),
    settings,
  ),
  'shop.sql': database,
})

async function problemOf(expected, text, { database = SHOP } = {}) {
  const { cases } = await planOf(filesOf([{ expected }], database))
  return (await gradeSyntax({ text, stop: 'end' }, cases[0].rules, parsers)).problem
}

/** The warnings, or the message with which the suite is refused. */
async function validated(files) {
  return validateChecks(await planOf(files), parsers).catch((error) => error.message)
}

const ENDLESS = 'WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n)'
const BY_PRICE = 'SELECT name FROM item ORDER BY price DESC'
const names = (list) => `VALUES ${list.replace(/\w+/g, "('$&')").replaceAll(' ', ', ')}`

describe('the verdict', () => {
  it.each([
    ['other names and order of columns', 'SELECT id, name FROM item', 'SELECT name AS n, id AS i FROM item'],
    [
      'columns told apart only by whole rows',
      'VALUES (1, 2), (2, 3), (3, 1)',
      'VALUES (2, 1), (3, 2), (1, 3)',
    ],
    ['many equal columns', `SELECT ${'NULL, '.repeat(20)}1, 2`, `SELECT 2, 1${', NULL'.repeat(20)}`],
    ['any order, if the reference has none', 'SELECT name FROM item', BY_PRICE],
    ['an order that is only inside', `SELECT * FROM (${BY_PRICE})`, 'SELECT name FROM item'],
    [
      'the words in a text or comment',
      "SELECT id, 'order by' FROM item -- ORDER BY",
      "SELECT 6 - id, 'order by' FROM item",
    ],
    ['an integer for a real', 'SELECT 1.0', 'SELECT 1'],
    ['rounding', 'VALUES (0.3, 1), (0.1 + 0.2, 2)', 'VALUES (0.1 + 0.2, 1), (0.3, 2)'],
    ['rounding around zero', 'SELECT 0', 'SELECT 0.1 + 0.2 - 0.3'],
    ['rounding in a large sum', 'SELECT 3e14', 'SELECT 3e14 + 0.0625'],
    ['seconds from julianday', 'SELECT 600', "SELECT (julianday('10:10') - julianday('10:00')) * 86400"],
    ['the fixed time', "SELECT '2026-01-01 00:00:00', '2026-01-01'", "SELECT datetime('now'), current_date"],
    ['a tie in one order', BY_PRICE, names('pan ink mug pen rug')],
    ['a tie in the other', `${BY_PRICE}; -- dearest first`, names('pan mug ink pen rug')],
    ['one row of a tie that LIMIT cuts', `${BY_PRICE} LIMIT 2`, names('pan ink')],
    ['the other row of it', `${BY_PRICE} LIMIT (1 + 1)`, names('pan mug')],
    ['a tie that OFFSET cuts', `${BY_PRICE} LIMIT 2 OFFSET 2`, names('ink pen')],
    ['the same with a comma', `${BY_PRICE} LIMIT 2, 1`, names('ink')],
    [
      'a tie in a compound query',
      "SELECT 1, 'a' UNION SELECT 1, 'b' ORDER BY 1",
      "VALUES (1, 'b'), (1, 'a')",
    ],
    [
      'a tie under a collation',
      "SELECT column1 COLLATE NOCASE FROM (VALUES ('a'), ('A')) ORDER BY 1",
      names('A a'),
    ],
    ['any reference of a list', ['SELECT id FROM item', 'SELECT name FROM item'], BY_PRICE],
    ['a string in double quotes', 'SELECT id FROM item WHERE name = "pen"', 'SELECT 1;'],
    [
      'functions that give tables',
      "SELECT count(*) FROM pragma_table_info('item')",
      "SELECT value FROM json_each('[4]')",
    ],
  ])('accepts %s', async (_, expected, text) => {
    expect(await problemOf(expected, text)).toBeNull()
  })

  it.each([
    ['SELECT name FROM item', 'SELECT name, id FROM item', 'the query returns 2 columns, not 1'],
    [
      'SELECT kind FROM item',
      'SELECT DISTINCT kind FROM item',
      "the query returns 3 rows, not 5; it lacks ('office'), ('kitchen')",
    ],
    ['VALUES (1), (1), (2)', 'VALUES (1), (2), (2)', 'the query lacks (1); it wrongly has (2)'],
    [
      'VALUES (1, 1), (2, 2)',
      'VALUES (1, 2), (2, 1)',
      'the query lacks (1, 1), (2, 2); it wrongly has (1, 2), (2, 1)',
    ],
    ['SELECT 1.0', 'SELECT 1.00001', 'the query lacks (1); it wrongly has (1.00001)'],
    [
      'SELECT 9007199254740992',
      'SELECT 9007199254740993',
      'the query lacks (9007199254740992); it wrongly has (9007199254740993)',
    ],
    [
      'SELECT 12345678.91',
      'SELECT 12345678.92',
      'the query lacks (12345678.91); it wrongly has (12345678.92)',
    ],
    [
      "SELECT julianday('2026-01-01')",
      "SELECT julianday('2026-01-02')",
      'the query lacks (2461041.5); it wrongly has (2461042.5)',
    ],
    ['SELECT 1e999', 'SELECT 1.5', 'the query lacks (Infinity); it wrongly has (1.5)'],
    ['SELECT 1, NULL', "SELECT '1', 'NULL'", "the query lacks (1, NULL); it wrongly has ('1', 'NULL')"],
    [BY_PRICE, names('pan mug ink rug pen'), "the rows are in another order: row 4 is ('rug'), not ('pen')"],
    [`${BY_PRICE} LIMIT 1`, names('pen'), "the query lacks ('pan'); it wrongly has ('pen')"],
    [['SELECT 1', "SELECT 'a', 2"], "SELECT 3, 'a'", "the query lacks ('a', 2); it wrongly has ('a', 3)"],
    ['SELECT 1', 'SELECT cost FROM item', 'no such column: cost'],
    ['SELECT 1', 'SELECT 1; SELECT 2', 'it has 2 statements, not one'],
  ])('for %s, rejects %s', async (expected, text, reason) => {
    expect(await problemOf(expected, text)).toMatchObject({
      kind: 'check',
      message: `The rows check failed: ${reason}.`,
    })
  })

  it('takes no row twice from a tie that LIMIT cuts, and none from beyond it', async () => {
    const expected = 'SELECT name FROM item ORDER BY id < 5 DESC LIMIT 2'
    expect(await problemOf(expected, names('pan mug'))).toBeNull()
    for (const wrong of ['pan pan', 'pan rug']) expect(await problemOf(expected, names(wrong))).not.toBeNull()
  })

  it('gives random() the same values each time, in a script and in an output', async () => {
    const database = 'CREATE TABLE t AS SELECT random() AS n'
    for (const text of ['SELECT random()', 'SELECT random() -- again'])
      expect(await problemOf('SELECT n FROM t', text, { database })).toBeNull()
  })

  it('keeps ten rows of each result, with those that differ', async () => {
    const { rows } = await problemOf(
      `${ENDLESS} SELECT i FROM n LIMIT 50`,
      `${ENDLESS} SELECT i AS j FROM n LIMIT 49`,
    )
    expect(rows.expected).toMatchObject({ columns: ['i'], total: 50, rows: { length: 10 } })
    expect(rows.expected.rows.filter(({ differs }) => differs)).toEqual([
      { number: 50, values: ['50'], differs: true },
    ])
    expect(rows.actual).toMatchObject({ columns: ['j'], total: 49, rows: { length: 10 } })
  })

  it('reads a database file, also one in write-ahead mode', async () => {
    const { oo1, capi } = await sqlite()
    const source = new oo1.DB(':memory:').exec(SHOP)
    const database = Buffer.from(capi.sqlite3_js_db_export(source)).fill(2, 18, 20)
    source.close()
    expect(await problemOf('SELECT count(*) FROM item', 'SELECT 5', { database })).toBeNull()
    expect(await validated(filesOf([{ expected: 'SELECT 1' }], database.subarray(0, 200)))).toContain(
      'malformed',
    )
  })
})

describe('a query that does harm costs its own case', () => {
  /** The parsers have started by then, so a short limit is enough for all but the query. */
  async function hastily(run) {
    const { timeLimitMs } = parsers
    parsers.timeLimitMs = 250
    return run().finally(() => (parsers.timeLimitMs = timeLimitMs))
  }
  const NOT_A_SELECT = 'only a query that reads is run, so it must start with SELECT, WITH or VALUES'
  const crossJoin = `FROM item${', item'.repeat(19)}`

  it.each([
    ['DELETE FROM item', NOT_A_SELECT],
    ['WITH t AS (SELECT 1) DELETE FROM item RETURNING id', 'only a query that reads is run'],
    ["ATTACH 'other.db' AS other", NOT_A_SELECT],
    ["VACUUM INTO 'copy.db'", NOT_A_SELECT],
    ['PRAGMA hard_heap_limit = 1', NOT_A_SELECT],
    ['SELECT 1; DROP TABLE item', 'it has 2 statements, not one'],
    [`SELECT 1 ${crossJoin}`, 'it returns over 100,000 rows'],
    ['SELECT zeroblob(40000000)', 'it returns over 32 MiB'],
    ['SELECT length(randomblob(900000000))', 'it needs over 512 MiB of memory'],
    [`SELECT count(*) ${crossJoin}`, 'the query took over 0.25 s', hastily],
    [`${ENDLESS} SELECT max(i) FROM n`, 'the query took over 0.25 s', hastily],
  ])('%s', async (text, reason, within = (run) => run()) => {
    expect(await within(() => problemOf('SELECT 1', text))).toEqual(
      expect.objectContaining({
        kind: 'check',
        message: `The rows check failed: ${reason}.`,
        failed_execution: true,
      }),
    )
    expect(await problemOf('SELECT count(*) FROM item', `SELECT 5 -- after ${text}`)).toBeNull()
  })

  it('is bad input as a reference', async () => {
    expect(
      await hastily(() => validated(filesOf([{ expected: `${ENDLESS} SELECT max(i) FROM n` }]))),
    ).toContain('the query in "expected" took over 0.25 s')
  })
})

describe('before any call', () => {
  it('refuses each case whose reference is missing or fails', async () => {
    const cases = [{ expected: BY_PRICE }, {}, { expected: [BY_PRICE, 'SELECT cost FROM item'] }]
    expect((await validated(filesOf(cases))).split('\n')).toEqual([
      expect.stringMatching(/^cases.json:\d+: checks.rows needs a reference query/),
      expect.stringMatching(/^cases.json:\d+: query 2 in "expected" fails .* no such column: cost/),
    ])
  })

  it('warns of references with no rows', async () => {
    const cases = [
      { expected: BY_PRICE },
      { expected: 'SELECT 1 WHERE 0' },
      { expected: 'SELECT sum(id) FROM item WHERE 0' },
    ]
    expect(await validated(filesOf(cases))).toEqual([
      expect.stringMatching(/no rows.*\(2 cases\): q1, q2\.$/),
    ])
  })

  it('refuses a reference that is random or fenced', async () => {
    const cases = [
      'SELECT name FROM item ORDER BY RANDOM() LIMIT 1',
      'SELECT randomblob(1)',
      '```sql\nSELECT 1\n```',
    ]
    expect((await validated(filesOf(cases.map((expected) => ({ expected }))))).split('\n')).toEqual([
      expect.stringContaining('uses random()'),
      expect.stringContaining('uses random()'),
      expect.stringContaining('must start with SELECT, WITH or VALUES'),
    ])
  })

  it.each([
    'SELECT name FROM item LIMIT 4',
    'SELECT name FROM item LIMIT 9 OFFSET 1; -- the rest',
    'WITH t AS (SELECT id, id FROM item) SELECT * FROM t LIMIT 1, 1',
    `SELECT * FROM (${BY_PRICE}) LIMIT 1`,
    `${ENDLESS} SELECT i FROM n LIMIT 3`,
  ])('refuses a reference whose LIMIT keeps arbitrary rows: %s', async (expected) => {
    expect(await validated(filesOf([{ expected }]))).toMatch(
      /^cases.json:\d+: .*no outermost ORDER BY.*Add ORDER BY/,
    )
  })

  it.each([
    ['SELECT * FROM (SELECT name FROM item LIMIT 2)', '"LIMIT 2"'],
    ['SELECT * FROM (SELECT kind FROM item GROUP BY kind LIMIT 1)', '"LIMIT 1"'],
    [`WITH top AS (${BY_PRICE} -- dearest\nLIMIT 2) SELECT * FROM top ORDER BY 1 LIMIT 5;`, '"LIMIT 2"'],
    [`SELECT (${BY_PRICE} LIMIT 1), (${BY_PRICE} LIMIT (1) OFFSET 2)`, '"LIMIT (1) OFFSET 2"'],
    [
      'SELECT name FROM item WHERE kind = (SELECT kind FROM item GROUP BY kind ORDER BY count(*) DESC LIMIT 1)',
      '"LIMIT 1"',
    ],
    [
      'SELECT (SELECT name FROM item WHERE price > own.price ORDER BY price LIMIT 1) FROM item own',
      '"LIMIT 1"',
    ],
    ['SELECT name FROM (SELECT price, * FROM item ORDER BY price DESC LIMIT 2)', '"LIMIT 2"'],
    ['SELECT (SELECT name FROM item WHERE price = 5)', 'read in reverse'],
    ['SELECT group_concat(name) FROM item', 'read in reverse'],
  ])('refuses a reference whose result is one choice of several: %s', async (expected, cause) => {
    const message = await validated(filesOf([{ expected }]))
    expect(message).toEqual(expect.stringMatching(/^cases.json:\d+: .*a right query could fail.*ORDER BY/))
    expect(message).toContain(cause)
  })

  it('accepts a reference whose choices all give an accepted result', async () => {
    const cases = [
      `SELECT * FROM (${BY_PRICE} LIMIT 3)`,
      `SELECT * FROM (${BY_PRICE}, id LIMIT 2)`,
      'SELECT sum(price) FROM (SELECT name, price FROM item ORDER BY price DESC LIMIT 2)',
      'SELECT count(*) FROM (SELECT name FROM item LIMIT 2)',
      'SELECT name FROM item WHERE EXISTS (SELECT * FROM item LIMIT 1)',
      'SELECT * FROM (SELECT id FROM item UNION SELECT 9 ORDER BY 1 DESC LIMIT 2)',
      'SELECT * FROM (SELECT rank() OVER (ORDER BY id) FROM item LIMIT 9)',
      'WITH unused AS (SELECT name FROM item LIMIT 1) SELECT sum(price / 7) FROM item',
      'WITH n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n LIMIT 4) SELECT i FROM n',
      `${ENDLESS} SELECT sum(i) FROM (SELECT i FROM n LIMIT 4)`,
      'SELECT group_concat(name ORDER BY name) FROM item',
      'SELECT group_concat(name) FROM (SELECT name FROM item ORDER BY name)',
      [`SELECT * FROM (${BY_PRICE} LIMIT 2)`, names('pan ink'), names('pan mug')],
    ]
    expect(await validated(filesOf(cases.map((expected) => ({ expected }))))).toEqual([])
    // Outputs are still read forwards.
    expect(await problemOf("SELECT 'pen'", 'SELECT name FROM item LIMIT 1')).toBeNull()
  })

  it('accepts a LIMIT that drops no row, only equal rows, or rows by an order', async () => {
    const cases = [
      'SELECT name FROM item LIMIT 5',
      'SELECT max(price) FROM item LIMIT 1',
      "SELECT kind FROM item WHERE kind = 'office' LIMIT 1",
      `${BY_PRICE} LIMIT 2`,
      `SELECT * FROM (${BY_PRICE} LIMIT 1)`,
    ]
    expect(await validated(filesOf(cases.map((expected) => ({ expected }))))).toEqual([])
  })

  it("says what time 'now' is, unless the script dates its rows by it too", async () => {
    const cases = [{ expected: "SELECT date('now')" }, { expected: "SELECT 'now', date('2026-05-01')" }]
    expect(await validated(filesOf(cases))).toEqual([expect.stringMatching(/2026-01-01.*\(1 case\): q0\.$/)])
    expect(await validated(filesOf(cases, "CREATE TABLE t AS SELECT date('now', '-3 days')"))).toEqual([])
  })

  it('refuses a database whose latest rows are in its write-ahead log', async () => {
    const files = filesOf([{ expected: 'SELECT 1' }], 'SQLite format 3\0', 'checks: {rows: file://shop.sql}')
    expect(await refusalOf({ ...files, 'shop.sql-wal': 'pages' })).toContain('wal_checkpoint')
    await expect(planOf({ ...files, 'shop.sql-wal': '' })).resolves.toBeDefined()
  })

  it.each([
    ['CREATE TABEL item (id)', 'near "TABEL": syntax error'],
    ["ATTACH 'other.db' AS other", 'too many attached databases'],
  ])('refuses the script %s', async (script, reason) => {
    expect(await validated(filesOf([{ expected: 'SELECT 1' }], script))).toContain(
      `dualgrade.yml:3: checks.rows is not a SQLite database, or a script that builds one: ${reason}`,
    )
  })

  it.each([
    [{ format: 'postgresql' }, 'checks: {rows: shop.sql}', /is postgres sql.*checks\.command/],
    [{ dialect: 'mysql', checks: { rows: 'shop.sql' } }, '', /is mysql sql.*checks\.command/],
    [{ checks: { rows: ['shop.sql', 'shop.sql'] } }, '', /must name one file/],
    [{ checks: { rows: 'absent.db' } }, '', /there is no file absent\.db/],
  ])('refuses %j', async (own, settings, message) => {
    expect(await refusalOf(filesOf([{ expected: 'SELECT 1', ...own }], SHOP, settings))).toMatch(message)
  })

  it('gives a case its own database in place of that of the suite', async () => {
    const cases = [{ expected: 'SELECT * FROM t', checks: { rows: 'other.sql' } }]
    const files = {
      ...filesOf(cases),
      'other.sql': 'CREATE TABLE t AS SELECT 7',
    }
    expect(await validated(files)).toEqual([])
  })

  it('plans with the digest of the database, and not its content', async () => {
    const plans = await Promise.all(
      [SHOP, `${SHOP} DELETE FROM item`].map((own) => planOf(filesOf([{ expected: BY_PRICE }], own))),
    )
    expect(plans[0].cases[0].rules.checks).toEqual({ rows: [expect.stringMatching(/^[\da-f]{64}$/)] })
    expect(plans[0].datasetFingerprint).not.toBe(plans[1].datasetFingerprint)
  })
})
