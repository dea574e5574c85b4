import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import path from 'node:path'
import { expect, it, onTestFinished } from 'vitest'
import { discardResults, writeOutcome } from '../../src/host/disk.js'
import { badInput } from '../../src/input/faults.js'
import { fitToFile } from '../../src/results/serialise.js'
import { readProject } from '../../src/settings/project.js'
import { memoryFiles } from '../support/fixtures.js'
import { resultsOf, rowOf } from '../support/results.js'

const writeResultFiles = (results, folder) => writeOutcome({ suites: [results], isSeveral: false }, folder)

function scratchFolder() {
  const folder = mkdtempSync(path.join(tmpdir(), 'dualgrade-'))
  onTestFinished(() => rmSync(folder, { recursive: true }))
  return folder
}

it('writes the results of 6,000 cases that share 100 KB, and a report that holds the text once', async () => {
  const content = Array.from({ length: 3300 }, (_, n) => `Clause ${n} binds both parties.`).join('\n')
  const results = await resultsOf(
    Array.from({ length: 6000 }, () => ({ prompt: [{ role: 'user', content }] })),
  )
  const { paths } = await writeResultFiles(fitToFile(results), scratchFolder())
  const stored = JSON.parse(readFileSync(paths.results, 'utf8'))
  expect([stored.status, stored.results.length, stored.prompts_omitted]).toEqual(['passed', 6000, true])
  expect(readFileSync(paths.report, 'utf8').split('Clause 1234 binds')).toHaveLength(2)
})

it("a crash leaves no earlier run's verdict, and bad input does", async () => {
  const folder = scratchFolder()
  await writeResultFiles(await resultsOf([{}]), folder)
  const project = await readProject(memoryFiles({}), {})
  await expect(discardResults(badInput('A typo'), folder, project)).rejects.toThrow('A typo')
  expect(readdirSync(folder)).toHaveLength(3)
  await expect(discardResults(new Error('A crash'), folder, project)).rejects.toThrow('A crash')
  expect(readdirSync(folder)).toEqual([])
})

it('keeps each earlier file until its replacement is whole, in case the process is killed', async () => {
  const [folder, results] = [scratchFolder(), await resultsOf([{}])]
  await writeResultFiles(results, folder)
  const counts = new Set()
  const watched = {
    ...results,
    get results() {
      counts.add(readdirSync(folder).filter((name) => !name.endsWith('.tmp')).length)
      return results.results
    },
  }
  await writeResultFiles(watched, folder)
  expect([...counts]).toEqual([3])
})

it('gives up the earlier files when the disk has no room for both', async () => {
  const [folder, results] = [scratchFolder(), await resultsOf([{}])]
  writeFileSync(path.join(folder, 'junit.xml'), 'An earlier verdict')
  let failures = 0
  const crowded = {
    ...results,
    get notes() {
      const names = readdirSync(folder)
      if (names.includes('junit.xml') && !names.includes('results.json'))
        throw new Error(`ENOSPC ${++failures}`)
      return results.notes
    },
  }
  const { outcome } = await writeResultFiles(crowded, folder)
  expect([outcome.suites[0].status, readdirSync(folder).length, failures]).toEqual(['passed', 3, 1])
})

it('leaves no passed file of several suites beside one that could not be written', async () => {
  const passed = await resultsOf([{}])
  const suites = ['a', 'b'].map((name) => ({ ...passed, name }))
  async function writeWithout(blocked) {
    const folder = scratchFolder()
    mkdirSync(path.join(folder, blocked))
    const written = await writeOutcome({ suites, isSeveral: true, name: null, removed: [] }, folder)
    const read = (name) => JSON.parse(readFileSync(path.join(folder, name), 'utf8'))
    const statuses = ['results-a.json', 'results-b.json', 'suites.json'].map((name) => read(name).status)
    return { statuses, junit: read('suites.json').suites.map(({ junit }) => junit), ...written }
  }

  expect(await writeWithout('junit-b.xml')).toMatchObject({
    statuses: ['passed', 'incomplete', 'incomplete'],
    junit: ['junit-a.xml', undefined],
  })
  const { statuses, paths } = await writeWithout('dual_grading_report.html')
  expect([statuses, Object.keys(paths)]).toEqual([['incomplete', 'incomplete', 'incomplete'], ['results']])
})

it('a large run that is interrupted writes every row to results.json, and leaves no older report', async () => {
  const folder = scratchFolder()
  writeFileSync(path.join(folder, 'junit.xml'), 'An earlier verdict')
  const rows = Array.from({ length: 20_001 }, (_, index) => rowOf({}, index))
  const results = {
    ...(await resultsOf([{}])),
    status: 'incomplete',
    reason_kinds: ['interrupted'],
    results: rows,
  }

  expect((await writeResultFiles(results, folder)).outcome.suites[0].notes[0]).toContain('dualgrade report')
  expect(readdirSync(folder)).toEqual(['results.json'])
  expect(JSON.parse(readFileSync(path.join(folder, 'results.json'), 'utf8')).results).toHaveLength(20_001)
})
