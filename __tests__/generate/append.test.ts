import { expect, it } from 'vitest'
import { appendRows } from '../../src/generate/append.js'
import { planOf, promptsOf } from '../support/fixtures.js'

const append = (file, text, task = 'New') =>
  appendRows(
    Buffer.from(text),
    [
      new Map([
        ['task', task],
        ['tags', ['model-written']],
      ]),
    ],
    { file, knownFields: new Set(['task']), warn() {} },
  )

it.each([
  ['a.jsonl', '{"task": "Old"}', '{"task": "Old"}\n{"task":"New","tags":["model-written"]}\n'],
  [
    'a.json',
    '[\n\t{"task": "Old"} // keep\n]\n',
    '[\n\t{"task": "Old"}, // keep\n\t{"task":"New","tags":["model-written"]}\n]\n',
  ],
  [
    'a.json',
    '{"cases": [], "note": 1}',
    '{"cases": [\n  {\n    "task": "New",\n    "tags": [\n      "model-written"\n    ]\n  }\n], "note": 1}',
  ],
  [
    'a.yml',
    "# Mine\n- task: 'Old' # keep\n",
    "# Mine\n- task: 'Old' # keep\n- task: New\n  tags:\n    - model-written\n",
  ],
  [
    'a.yml',
    'tests:\n  - task: Old\nnote: 1\n',
    'tests:\n  - task: Old\n  - task: New\n    tags:\n      - model-written\nnote: 1\n',
  ],
  ['a.csv', '\ufeffTask;Note\r\nOld;007', '\ufeffTask;Note;tags\r\nOld;007\r\nNew;;model-written\r\n'],
  ['a.tsv', '', 'task\ttags\nNew\tmodel-written\n'],
])('adds to %s, leaving %j as it was typed', (file, before, after) => {
  expect(append(file, before)).toBe(after)
})

it.each(['=HYPERLINK(A1)', '- one\n- two', "'@home"])(
  'keeps %j from being a formula in a spreadsheet, and sends it unchanged',
  async (task) => {
    const text = append('a.csv', 'task,tags\n', task)
    expect(text).toContain(`\n"'${task}",`)
    const plan = await planOf(
      { 'a.csv': text, 'prompt.md': '{{task}}' },
      { dataset: 'a.csv', prompt: 'prompt.md' },
    )
    expect(promptsOf(plan)).toEqual([task])
  },
)

it('refuses a file that is one case and not a list', () => {
  expect(() => append('a.json', '{"task": "Old"}')).toThrow('Make it a plain list of cases')
})
