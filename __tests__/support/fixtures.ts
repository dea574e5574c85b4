import picomatch from 'picomatch'
import { onTestFinished } from 'vitest'
import { rubricFor } from '../../src/grade/rubric.js'
import { InputError } from '../../src/input/faults.js'
import { loadPlan } from '../../src/run/plan-suites.js'
import { loadConfig } from '../../src/settings/project.js'
import { startWorld } from './world.js'

// Imported on first use, as most tests that need this file run no entry point.
const runInProcess = async (...parameters) => (await import('./in-process.js')).runInProcess(...parameters)

/** A world that is closed when the test ends. */
export async function worldWith(files = {}, script = {}) {
  const world = await startWorld(files, script, runInProcess)
  onTestFinished(() => world.close())
  return world
}

export const jsonCases = (size, extra = (_index) => ({})) =>
  Array.from({ length: size }, (_, index) => ({
    id: `case-${index}`,
    task: `Task ${index}`,
    format: 'json',
    ...extra(index),
  }))

/** The files of a small suite. JSON cases keep a test quick, as they start no Python. */
export const suiteOf = (cases = jsonCases(3), settings = '', prompt = 'Write {{format}} for: {{task}}') => ({
  'dualgrade.yml': `dataset: cases.json\nprompt: prompt.md\n${settings}`,
  'cases.json': cases,
  'prompt.md': prompt,
})

export function memoryFiles(files) {
  const bytesOf = (content) =>
    Buffer.from(
      typeof content === 'string' || Buffer.isBuffer(content) ? content : JSON.stringify(content, null, 2),
    )
  return {
    read: async (file) => (file in files ? bytesOf(files[file]) : undefined),
    match: async (pattern) =>
      Object.keys(files)
        .filter((file) => picomatch.isMatch(file, pattern))
        .toSorted(),
  }
}

export async function planOf(files, given = {}) {
  const tree = memoryFiles(files)
  return loadPlan(tree, await loadConfig(tree, given))
}

/** The message with which a suite is refused. */
export const refusalOf = (files, given = {}) =>
  planOf(files, given).then(
    () => 'It was accepted.',
    (error) => (error instanceof InputError ? error.message : Promise.reject(error)),
  )

/** The request of each case, as it would be sent. */
export const requestsOf = ({ candidate, cases }) =>
  cases.map(({ testCase }) => candidate.forecast(testCase).request)

/** The last message of each case. */
export const promptsOf = (plan) => requestsOf(plan).map(({ messages }) => messages.at(-1).content)

/** What the judge is told of each case. */
export const judgeInputsOf = ({ candidate, cases }) =>
  cases.map((planned) => rubricFor(planned, candidate).judgeInput)
