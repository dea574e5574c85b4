import { expect, it } from 'vitest'
import { loadSnapshot, wouldLoadSame } from '../../src/candidate/snapshot.js'
import { loadConfig } from '../../src/settings/project.js'
import { memoryFiles } from '../support/fixtures.js'

const settings = (shape = '{a: 1, b: 2}') =>
  `dataset: cases/*.json\nprompt: prompt.md\nvars: {guide: "file://guide.md", shape: ${shape}}\n`

const SUITE = {
  'dualgrade.yml': settings(),
  'prompt.md': '{{guide}} {{shape}} {{task}}',
  'guide.md': 'Be brief.',
  'cases/a.json': '[{"task": "One"}]',
}

async function loadsSame(changes, suite = SUITE) {
  const [files, other] = [suite, { ...suite, ...changes }].map((tree) => memoryFiles(tree))
  const snapshot = await loadSnapshot(files, await loadConfig(files, {}))
  return wouldLoadSame(snapshot, other, await loadConfig(other, {}))
}

it('stands for a tree that differs only in what it did not read', async () => {
  expect(await loadsSame({ 'README.md': 'New', 'dualgrade.yml': `# A comment\n${settings()}` })).toBe(true)
})

it.each([
  ['the prompt', { 'prompt.md': '{{shape}} {{guide}} {{task}}' }],
  ['the file of a variable', { 'guide.md': 'Be thorough.' }],
  ['a case', { 'cases/a.json': '[{"task": "Two"}]' }],
  ['the files that a glob matches', { 'cases/b.json': '[{"task": "Two"}]' }],
  ['a setting', { 'dualgrade.yml': `${settings()}max-tokens: 77` }],
  ['the order of a map', { 'dualgrade.yml': settings('{b: 2, a: 1}') }],
])('does not stand for a tree that differs in %s', async (_, changes) => {
  expect(await loadsSame(changes)).toBe(false)
})

it("never stands for another tree's program", async () => {
  expect(await loadsSame({}, { ...SUITE, 'dualgrade.yml': 'dataset: cases/*.json\ncommand: ./app' })).toBe(
    false,
  )
})
