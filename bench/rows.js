// 1,000 SQL cases with a `rows` check, beside the same suite without it. One output in ten has the wrong rows.
import { startWorld } from '../__tests__/support/world.js'
import { timeAction } from './time-action.js'

const SIZE = 1000

const numbers = (last) => `WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < ${last})`
const inserts = (size, row) =>
  Array.from({ length: size }, (_, n) => `INSERT INTO orders VALUES (${row(n)});`)

const DATABASE = [
  'CREATE TABLE products (id INTEGER PRIMARY KEY, name TEXT, price REAL);',
  `${numbers(50)} INSERT INTO products SELECT i, 'Product ' || i, 1 + i % 7 * 0.1 FROM n;`,
  'CREATE TABLE orders (id INTEGER PRIMARY KEY, customer INTEGER, product INTEGER, quantity INTEGER);',
  ...inserts(20_000, (n) => [n, n % SIZE, 1 + (n % 47), 1 + (n % 3)]),
  'CREATE INDEX by_customer ON orders (customer);',
].join('\n')

const query = (columns, customer) =>
  `SELECT ${columns} FROM orders JOIN products ON products.id = product WHERE customer = ${customer} GROUP BY name ORDER BY total DESC LIMIT 10`

const SCRIPT = {
  latency: 0,
  model(prompt) {
    const n = Number(/\d+/.exec(prompt))
    return query(`sum(${n % 10 === 0 ? 'price' : 'price * quantity'}) AS total, name`, n)
  },
  judge: () => 9,
}

async function timeSuite(checks, syntaxRate) {
  const files = {
    'dualgrade.yml': `dataset: cases.json\nprompt: prompt.md\nformat: sqlite\n${checks}`,
    'prompt.md': 'Write SQL: {{task}}',
    'shop.sql': DATABASE,
    'cases.json': Array.from({ length: SIZE }, (_, n) => ({
      task: `On which products did customer ${n} spend most? Give ten.`,
      expected: query('name, sum(quantity * price) AS total', n),
    })),
  }
  const world = await startWorld(files, SCRIPT)
  try {
    world.merge()
    const run = await timeAction(world)
    if (Number(run.outputs['syntax-rate']) !== syntaxRate)
      throw new Error('The verdicts are not the expected ones.')
    return run
  } finally {
    await world.close()
  }
}

/** The seconds of time and of processor time that the check adds. */
export async function timeRows() {
  const [without, checked] = [await timeSuite('', 1), await timeSuite('checks: {rows: shop.sql}', 0.9)]
  return { seconds: checked.seconds - without.seconds, cpu: checked.cpu - without.cpu }
}
