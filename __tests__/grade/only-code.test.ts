import { afterAll, describe, expect, it } from 'vitest'
import { NO_CACHE } from '../../src/claude/cache.js'
import { gradeSyntax } from '../../src/grade/syntax/grade-syntax.js'
import { Parsers } from '../../src/grade/syntax/parsers.js'

const parsers = new Parsers(NO_CACHE)
afterAll(() => parsers.close())

async function problemOf(format, text, rules = {}) {
  const all = { format, checks: {}, onlyCode: true, allowFences: false, ...rules }
  return (await gradeSyntax({ text, stop: 'end' }, all, parsers)).problem
}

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

describe.each(Object.entries(TEXTS))('%s', (format, { code, prose }) => {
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
