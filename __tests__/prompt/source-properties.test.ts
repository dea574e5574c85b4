import { runInNewContext } from 'node:vm'
import fc from 'fast-check'
import { expect, it } from 'vitest'
import { parseSource } from '../../src/prompt/source/source-file.js'
import { pythonModule } from '../../src/engines/cpython.js'
import { InputError } from '../../src/input/faults.js'
import { decodeText } from '../../src/input/files.js'

const RUNS = 400
const VALUE = '  v $& {}\n\tw '

const COMMON = [
  'a',
  'b c',
  ' ',
  '  ',
  'é',
  '😀',
  '%%',
  '$',
  '#',
  '\\n',
  '\\n  ',
  '\\n    ',
  '\\t',
  '\\\\',
  '\\x41',
  '\\u00a0',
  '\\"',
  "\\'",
  '\\\n',
  '\\\r\n',
  '\\d',
]
const LINES = ['\n', '\n  ', '\r\n    ', '\n\t', '\n \n']
const body = (pieces) => fc.array(fc.constantFrom(...pieces), { maxLength: 6 }).map((list) => list.join(''))
const fill = (forms, ...parts) =>
  fc
    .tuple(fc.constantFrom(...forms), ...parts)
    .map(([form, ...texts]: any[]) => form.replace(/@(\d)/g, (_, index) => texts[index]))
const expressions = (literal, forms) =>
  fc.letrec<{ any: string }>((tie) => ({
    any: fc.oneof(
      { maxDepth: 3, depthSize: 'large' },
      literal,
      ...Array(3).fill(fill(forms, tie('any'), tie('any'))),
    ),
  })).any

const PYTHON_PIECES = [...COMMON, '{{', '}}', '\\101', '\\U0001F600', '\\x1c', '\\r']
const pythonLiteral = fc.oneof(
  fill(['"@0"', "'@0'", 'r"@0"', 'u"@0"'], body([...PYTHON_PIECES, '\\N{BULLET}'])),
  fill(['"""@0"""', "r'''@0'''"], body([...PYTHON_PIECES, ...LINES])),
  fill(['f"""@0"""', "rf'''@0'''"], body([...PYTHON_PIECES, ...LINES, '{K}', '{v}', '{N}', '{K!s}'])),
)
const python = expressions(fc.oneof(pythonLiteral, fill(['(@0\n @1)'], pythonLiteral, pythonLiteral)), [
  '(@0 + @1)',
  '(@0 + v)',
  '(@0 * 2)',
  '@0.strip()',
  '@0.lstrip()',
  '@0.rstrip()',
  '@0.strip("a\\n😀")',
  'textwrap.dedent(@0)',
  'textwrap.dedent(@0)',
  'cleandoc(@0)',
  'cleandoc(@0)',
  '@0.join([@1, K, v])',
  '@0.replace("a", @1)',
  '"{}{{{x}}}".format(@0, x=@1)',
  '@0.format()',
  '("%s%%%s" % (@0, v))',
  '@0.upper()',
  '(@0 if N else @1)',
])

const JS_PIECES = [...COMMON, '{', '}', '\\u{1F600}', '\\ufeff', '\\r', '\\`', '\\${']
const javascript = expressions(
  fc.oneof(
    fill(['"@0"', "'@0'"], body(JS_PIECES)),
    fill(
      ['`@0`', 'String.raw`@0`'],
      body([...JS_PIECES.filter((piece) => piece !== '$'), ...LINES, '${K}', '${v}', '${N}']),
    ),
  ),
  [
    '(@0 + @1)',
    '(v + @0)',
    '(N + @0)',
    '(N + N + @0)',
    '@0.trim()',
    '@0.trimStart()',
    '@0.trimEnd()',
    '`<${@0}>`',
    '@0.repeat(2)',
    '[@0, v, @1].join("\\n")',
    '[@0, K].join()',
    '@0.concat(@1, N)',
    '@0.replace("a", @1)',
    '@0.replaceAll(" ", v)',
    '@0.replace(/b c/g, @1)',
    '@0.toUpperCase()',
  ],
)

const cpython = pythonModule(`
def run(code, value):
    names = {}
    try:
        exec(code.encode(), names)
        return names["P"](value)
    except Exception:
        return None
`)

/** Nothing when it is refused, or leaves an expression for the case to fill. */
async function read(code, file) {
  try {
    const found: any = (await parseSource(decodeText(Buffer.from(code), file), file)).find('P')
    return found.text.variables.every(({ name }) => name === 'v') ? found.text.fill(() => VALUE) : undefined
  } catch (error) {
    if (error instanceof InputError) return undefined
    throw error
  }
}

it.each([
  [
    'a.py',
    python.map(
      (text) =>
        `import textwrap\nfrom inspect import cleandoc\nK = " k\\n"\nN = 2.0\ndef P(v):\n return ${text}\n`,
    ),
    (code) => cpython.call('run', code, VALUE),
  ],
  [
    'a.js',
    javascript.map((text) => `const K = " k\\n", N = 2.0\nconst P = (v) => ${text}\n`),
    async (code) => runInNewContext(`${code};P(value)`, { value: VALUE }),
  ],
])('a string in %s is what the language builds, or is refused', async (file, programs, run) => {
  let readCount = 0
  await fc.assert(
    fc.asyncProperty(programs, async (code) => {
      const text = await read(code, file)
      expect(text).toBe(text === undefined ? undefined : await run(code))
      if (text !== undefined) readCount++
    }),
    { numRuns: RUNS },
  )
  expect(readCount / RUNS).toBeGreaterThan(0.6)
})
