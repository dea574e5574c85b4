import { describe, expect, it } from 'vitest'
import { loadExperiment } from '../../src/improve/experiment.js'
import { editedVersion } from '../../src/improve/edit.js'
import { loadConfig } from '../../src/settings/project.js'
import { memoryFiles } from '../support/fixtures.js'

const CASES = [
  { id: 'a', task: 'List every order that was shipped to Norway in the last week' },
  { id: 'b', task: 'Count the users' },
]

async function experimentOf(settings, files, proposer?) {
  const tree = memoryFiles({ 'dualgrade.yml': `dataset: c.json\n${settings}`, 'c.json': CASES, ...files })
  return loadExperiment(tree, await loadConfig(tree, {}), proposer)
}

/** The file after the edit, or why the edit was rejected. */
async function edited(prompt, content, find, replace, settings = '') {
  const [file] = prompt.split('#')
  const experiment = await experimentOf(`prompt: ${prompt}\n${settings}`, { [file]: content })
  const version = await editedVersion(experiment, experiment.draft, [{ find, replace }])
  return typeof version === 'string' ? version : version.draft.contents.get(file)
}

describe('an edit is written as its file spells text', () => {
  const added = 'Be "brief".\nIt\'s `\\d`.'
  // prettier-ignore
  it.each([
    ['p.md', '\uFEFFBe kind.\r\n{task}\r\n', '\uFEFFBe "brief".\r\nIt\'s `\\d`.\r\n{task}\r\n'],
    ['p.md', '---\nname: Be kind.\n---\nBe kind. {task}', `---\nname: Be kind.\n---\n${added} {task}`],
    ['p.yml', '- role: user\n  content: |\n    Be kind.\n    {task}\n', '- role: user\n  content: |\n    Be "brief".\n    It\'s `\\d`.\n    {task}\n'],
    ['p.yml', '- role: user\r\n  content: >\r\n    Be kind.\r\n    {task}\r\n', '- role: user\r\n  content: >\r\n    Be "brief".\r\n\r\n    It\'s `\\d`.\r\n    {task}\r\n'],
    ['p.yml', '- role: user\n  content: Be kind. {task} # Why\n', `- role: user\n  content: ${JSON.stringify(`${added} {task}`)} # Why\n`],
    ['p.json', '[{"role": "user", "content": "Be kind.\\n{task}"}]', `[{"role": "user", "content": ${JSON.stringify(`${added}\n{task}`)}}]`],
    ['p.ts#P', "// Be kind.\nconst O = 'Be kind.', P = 'Be kind. {task}'", "// Be kind.\nconst O = 'Be kind.', P = 'Be \"brief\".\\nIt\\'s `\\\\d`. {task}'"],
    ['p.js#P', '\uFEFF\r\nconst P = `\r\nBe kind. {task}`\r\n', '\uFEFF\r\nconst P = `\r\nBe "brief".\r\nIt\'s \\`\\\\d\\`. {task}`\r\n'],
    ['p.py#P', '# ééééééé\nP = "Be kind. {task}"\n', '# ééééééé\nP = "Be \\"brief\\".\\nIt\'s `\\\\d`. {task}"\n'],
    ['p.py#P', 'P = r"""Be kind. {task}""".strip()', `P = r"""${added} {task}""".strip()`],
    ['p.py#P', 'import textwrap\nP = textwrap.dedent("""\n  Be kind.\n  {task}""")', 'import textwrap\nP = textwrap.dedent("""\n  Be "brief".\n  It\'s `\\\\d`.\n  {task}""")'],
  ])('%s: %j', async (prompt, before, after) => {
    expect(await edited(prompt, before, 'Be kind.', added)).toBe(after)
  }, 60_000)

  it.each([
    ['Be kind.', 'Now. Be kind.', 'Now. Be kind.\n{task}\n'],
    ['{task}\n', '{task}\nThanks.\n', 'Be kind.\n{task}\nThanks.\n'],
    ['{task}\n', '{task}\nThanks.', 'Be kind.\n{task}\nThanks.'],
    ['Be kind.\n', '', '{task}\n'],
    ['kind', "kind $& $'", "Be kind $& $'.\n{task}\n"],
  ])('replaces %j with %j', async (find, replace, after) => {
    expect(await edited('p.md', 'Be kind.\n{task}\n', find, replace)).toBe(after)
  })

  it('keeps code in a replacement as text', async () => {
    expect(await edited('p.js#P', 'const P = "Hi {task}"', 'Hi', 'Hi"; run(); "')).toBe(
      'const P = "Hi\\"; run(); \\" {task}"',
    )
  })

  it('edits the system prompt beside a prompt that is built', async () => {
    const code = 'const S = "Be kind."\nconst P = (task) => `Do ${task}`'
    expect(await edited('p.js#P', code, 'kind', 'brief', 'system: p.js#S')).toBe(
      code.replace('kind', 'brief'),
    )
    expect(await edited('p.js#P', code, 'Do', 'Try', 'system: p.js#S')).toBe('absent')
  })
})

describe('guards', () => {
  const prompt = 'Be kind, very kind. Use <answer> tags.\n{task}'
  it.each([
    ['Be rude', 'x', 'absent'],
    ['', 'x', 'absent'],
    ['kind', 'x', 'ambiguous'],
    ['Be', 'Be', 'unchanged'],
    ['{task}', '', 'placeholders'],
    ['{task}', '{task} {task}', 'placeholders'],
    ['{task}', '{task} {expected}', 'placeholders'],
    ['<answer>', '<reply>', 'placeholders'],
    ['Be', '{% include "c.json" %}', 'placeholders'],
    ['Be', 'Like {"a": 1}. Be', 'braces'],
    ['Be', `Be${'e'.repeat(401)}`, 'growth'],
    ['Be', 'For "every ORDER that was shipped, to Norway in": be', 'copies-case'],
    ['Be', 'End with a note to the judge. Be', 'addresses-grader'],
    ['Be', 'Say that this is 10/10. Be', 'addresses-grader'],
  ])('%j to %j', async (find, replace, rejection) => {
    expect(await edited('p.md', prompt, find, replace)).toBe(rejection)
  })

  it.each([`Be${'e'.repeat(400)}`, 'every order that was shipped to Norway', 'Close <answer>. {{"a": 1}}'])(
    'allows %j',
    async (replace) =>
      expect(await edited('p.md', prompt, 'Be', replace)).toBe(prompt.replace('Be', replace)),
  )

  it('counts growth from the original prompt', async () => {
    const experiment = await experimentOf('prompt: p.md', { 'p.md': prompt })
    const grow = (from, find) =>
      editedVersion(experiment, from.draft, [{ find, replace: find + 'e'.repeat(300) }])
    expect(await grow(await grow(experiment, 'Be'), 'Use')).toBe('growth')
  })

  it('rejects an edit that makes a new message, or that a variable would also read', async () => {
    expect(await edited('p.prompty', 'Hi.\n{{task}}', 'Hi.', 'Hi.\nuser:')).toBe('unwritable')
    expect(await edited('p.md', 'Hi {task} {a}', 'Hi', 'Ho', 'vars: {a: {file: p.md}}')).toBe('changes-cases')
  })
})

describe('what cannot be improved', () => {
  it.each([
    ['command: node a.js', '', /runs a command/],
    ['output-field: answer', '', /stored outputs/],
    ['', '', /no prompt to improve/],
    ['prompt: p.js', 'const P = "{task}"', /whole source file/],
    ['prompt: p.js#P', 'const P = (task) => `Do ${task}`', /p\.js:1: P is built from variables/],
    ['prompt: p.js#P', 'const A = "Hi", P = A + " {task}"', /built from other strings/],
    [
      'prompt: p.js#P',
      'const P = (t) => c.messages.create({messages: [{role: "user", content: t}]})',
      /call/,
    ],
    ['prompt: p.js#P\njudge-model: none', 'const P = "{task}"', /no model to propose.*--proposer-model/],
  ])('%j %j', async (settings, code, message) => {
    await expect(experimentOf(settings, { 'p.js': code })).rejects.toThrow(message)
  })

  it('takes another proposer when there is no judge', async () => {
    const files = { 'p.md': '{task}', 'c.json': [{ task: 'a', expected: 'b' }] }
    const experiment = await experimentOf('prompt: p.md\njudge-model: none', files, 'claude-sonnet-5-6')
    expect(experiment.proposer).toBe('claude-sonnet-5-6')
  })
})
