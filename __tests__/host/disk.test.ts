import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import path from 'node:path'
import { expect, it, onTestFinished } from 'vitest'
import { writeResultFiles } from '../../src/host/disk.js'
import { resultsOf, rowOf } from '../support/results.js'

it('a large run that is interrupted writes every row to results.json, and leaves no older report', async () => {
  const folder = mkdtempSync(path.join(tmpdir(), 'dualgrade-'))
  onTestFinished(() => rmSync(folder, { recursive: true }))
  writeFileSync(path.join(folder, 'junit.xml'), 'An earlier verdict')
  const rows = Array.from({ length: 20_001 }, (_, index) => rowOf({}, index))
  const results = {
    ...(await resultsOf([{}])),
    status: 'incomplete',
    reason_kinds: ['interrupted'],
    results: rows,
  }

  expect((await writeResultFiles(results, folder)).results.notes[0]).toContain('dualgrade report')
  expect(readdirSync(folder)).toEqual(['results.json'])
  expect(JSON.parse(readFileSync(path.join(folder, 'results.json'), 'utf8')).results).toHaveLength(20_001)
})
