import { describe, expect, it } from 'vitest'
import { loadConfig } from '../../src/settings/project.js'
import { memoryFiles } from '../support/fixtures.js'

const load = (yaml, given = {}) => loadConfig(memoryFiles({ 'dualgrade.yml': yaml }), given)

describe('settings', () => {
  it('takes an input over the file, and the file over the default', async () => {
    const { settings } = await load('min-score: 6\nrepeats: 3', { minScore: 9 })
    expect(settings).toMatchObject({ minScore: 9, repeats: 3, concurrency: 16, model: 'claude-haiku-5-5' })
  })

  it('reads paths as relative to the settings file', async () => {
    const files = memoryFiles({ 'evals/sql.yml': 'dataset: cases.csv\nprompt: ../prompt.md' })
    const { settings } = await loadConfig(files, { config: 'evals/sql.yml' })
    expect([settings.dataset, settings.prompt]).toEqual(['evals/cases.csv', 'prompt.md'])
  })

  it.each([
    ['min_score: "7.5"', { minScore: 7.5 }],
    ['minScore: 7', { minScore: 7 }],
    ['cache: No', { cache: false }],
    ['effort: HIGH', { effort: 'high' }],
    ['batch-timeout: 2h', { batchTimeout: 120 }],
    ['\ufeffrepeats: 2\r\nmodel:\r\n', { repeats: 2, model: 'claude-haiku-5-5' }],
    ['# nothing yet', { minScore: 8 }],
  ])('reads %j', async (yaml, expected) => {
    expect((await load(yaml)).settings).toMatchObject(expected)
  })

  it('names the line of every fault at once', async () => {
    await expect(load('min-scor: 7\nrepeats: 0\nmin-syntax-rate: 90')).rejects.toThrow(
      [
        'dualgrade.yml:1: "min-scor" is not a setting. Did you mean "min-score"?',
        'dualgrade.yml:2: repeats must be a whole number from 1 to 100, or auto, not "0".',
        'dualgrade.yml:3: min-syntax-rate must be a number from 0 to 1, not "90".',
      ].join('\n'),
    )
  })

  it.each([
    'anthropic-api-key',
    'base-url',
    'cache-dir',
    'output-dir',
    'badge-branch',
    'report-only',
    'on-missing-key',
    'only',
    'tags',
    'federation-rule-id',
  ])('never reads %s from the file, which a pull request can edit', async (name) => {
    await expect(load(`${name}: x`)).rejects.toThrow(`dualgrade.yml:1: ${name} is never read from this file`)
  })

  it('refuses a named settings file that is not there', async () => {
    await expect(loadConfig(memoryFiles({}), { config: 'evals.yml' })).rejects.toThrow(
      'there is no settings file evals.yml',
    )
  })
})
