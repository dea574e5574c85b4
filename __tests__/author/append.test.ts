import { expect, it } from 'vitest'
import { appendRows } from '../../src/author/append/append.js'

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

it('keeps a cell from being a formula in a spreadsheet', () => {
  expect(append('a.csv', 'task,tags\n', '=HYPERLINK(A1)')).toContain(`\n"'=HYPERLINK(A1)",`)
})

it('refuses a file that is one case and not a list', () => {
  expect(() => append('a.json', '{"task": "Old"}')).toThrow('Make it a plain list of cases')
})
