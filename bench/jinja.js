// Compares the template renderer with Jinja2 on generated templates: npm run bench:jinja -- [count] [seed]
import { compareWithJinja2, generateExamples, rendererOf } from '../__tests__/support/jinja.js'
import { loadJinja } from '../lib/template/jinja/template.js'
import { parseJson } from '../lib/input/json.js'

const [count = 10_000, seed = 1] = process.argv.slice(2).map(Number)
const groups = await compareWithJinja2(
  process.env.TEST_PYTHON ?? 'python3',
  generateExamples(count, seed),
  rendererOf({ loadJinja, parseJson }),
)

for (const [name, examples] of Object.entries(groups)) {
  console.log(`${name}: ${examples.length}`)
  if (name === 'same' || name === 'bothRefuse') continue
  const shortest = examples.toSorted((a, b) => a.template.length - b.template.length).slice(0, 8)
  for (const { template, expected, actual } of shortest)
    console.log(' ', JSON.stringify({ template, expected, actual }))
}
