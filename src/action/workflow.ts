// Reads the steps of a workflow file, with the values that the file itself gives to their expressions.
import path from 'node:path'
import { isDeepStrictEqual } from 'node:util'
import { parseDocument } from 'yaml'
import type { Commit } from '../host/git.js'

type Texts = Record<string, string>
type Fields = Record<string, unknown>

/** A step that uses an action, in one leg of its job's matrix. */
export interface Step {
  /** The workflow that GitHub starts, also for a step of a reusable workflow that it calls. */
  file: string
  /** The events that start it. */
  events: unknown[]
  /** Those under `pull_request`, such as `paths`. */
  filters: Fields
  /** Each `if` that can skip it. */
  conditions: string[]
  /** The job's key, after those of the jobs that call it. */
  jobs: string[]
  id: string | undefined
  /** What the runner puts in GITHUB_ACTION. */
  runnerId: string
  /** `owner/repo` or `./folder`, with no version. */
  action: string
  /** `with`, as written. */
  written: Texts
  /** `with`, where `env`, `matrix` and a caller's `inputs` are filled in. Other expressions remain. */
  inputs: Texts
  env: Texts
  /** Whether an earlier step's script names GITHUB_ENV, through which it sets more variables. */
  followsGithubEnv: boolean
  leg: Fields
  /** The folders that its job checks this repository out in. */
  checkouts: string[]
}

// GitHub's limit on nested workflows.
const MAX_DEPTH = 10

/** The workflows of a commit. */
export class Workflows {
  private readonly parsed = new Map<string, Promise<Fields>>()

  constructor(
    private readonly commit: Commit,
    private readonly workspace: string,
  ) {}

  async files(): Promise<string[]> {
    const paths = (await this.commit.list()).map(({ path }) => path)
    return paths.filter((path) => /^\.github\/workflows\/[^/]+\.ya?ml$/.test(path))
  }

  /** By default, those of every workflow. */
  async steps(files?: string[]): Promise<Step[]> {
    const own = files ?? (await this.files())
    return (await Promise.all(own.map((file) => this.stepsIn(file, file, [], {})))).flat()
  }

  /** `source` is `file`, or a workflow that the jobs `callers` call with the inputs `given`. */
  private async stepsIn(file: string, source: string, callers: string[], given: Fields): Promise<Step[]> {
    if (!this.parsed.has(source)) this.parsed.set(source, this.parse(source))
    const workflow = fieldsOf(await this.parsed.get(source))
    const { on } = fieldsOf(await this.parsed.get(file))
    const events = isFields(on) ? Object.keys(on) : [on].flat()
    const filters = fieldsOf(fieldsOf(on).pull_request)
    const declared = fieldsOf(fieldsOf(workflow.on).workflow_call).inputs
    const defaults = mapValues(declared, (input) => fieldsOf(input).default ?? '')
    const inputs = callers.length > 0 ? { ...defaults, ...given } : {}
    const steps: Step[] = []
    for (const [key, job] of Object.entries(mapValues(workflow.jobs, fieldsOf))) {
      const jobs = [...callers, key]
      const called = /^\.\/(.+)/.exec(textOf(job.uses))?.[1]
      const conditions = withNeeded(key, fieldsOf(workflow.jobs)).flatMap(conditionOf)
      for (const leg of legsOf(fieldsOf(job.strategy).matrix)) {
        const contexts = { github: { workspace: this.workspace }, inputs, matrix: leg }
        const env = { ...fillAll(workflow.env, contexts), ...fillAll(job.env, contexts) }
        const actions = actionSteps(job, env, contexts)
        const ofJob = { file, events, filters, jobs, leg, checkouts: checkoutsAmong(actions, this.workspace) }
        const own =
          called && jobs.length < MAX_DEPTH
            ? await this.stepsIn(file, called, jobs, fillAll(job.with, contexts))
            : actions.map((step) => ({ ...step, ...ofJob }))
        steps.push(...own.map((step) => ({ ...step, conditions: [...conditions, ...step.conditions] })))
      }
    }
    return steps
  }

  /** GitHub runs nothing of a file that is not valid YAML. */
  private async parse(file: string): Promise<Fields> {
    const entry = (await this.commit.list()).find(({ path }) => path === file)
    const text = new TextDecoder().decode(entry && (await this.commit.read(entry)))
    const document = parseDocument(text, { merge: true })
    return document.errors.length > 0 ? {} : fieldsOf(document.toJS({ maxAliasCount: 10_000 }))
  }
}

export const hasExpression = (text: string): boolean => text.includes('${{')

type ActionStep = Omit<Step, 'file' | 'events' | 'filters' | 'jobs' | 'leg' | 'checkouts'>

function actionSteps(job: Fields, jobEnv: Texts, contexts: Fields): ActionStep[] {
  const madeUp: string[] = []
  let followsGithubEnv = false
  return listOf(job.steps).flatMap((step) => {
    followsGithubEnv ||= textOf(step.run).includes('GITHUB_ENV')
    if (step.uses === undefined) return []
    const action = textOf(step.uses)
      .replace(/\/?(@.*)?$/, '')
      .toLowerCase()
    const id = textOf(step.id) || undefined
    const repository = action.split('/').slice(0, 2).join('/')
    const name = action.startsWith('.') ? '__self' : `__${repository.replace(/[^\w-]/g, '_')}`
    if (!id) madeUp.push(name)
    const count = madeUp.filter((other) => other === name).length
    const env = { ...jobEnv, ...fillAll(step.env, { ...contexts, env: jobEnv }) }
    const entries = Object.entries(fieldsOf(step.with))
    const written = Object.fromEntries(entries.map(([key, value]) => [key.toLowerCase(), textOf(value)]))
    const inputs = fillAll(written, { ...contexts, env })
    const runnerId = id ?? (count > 1 ? `${name}_${count}` : name)
    return { id, runnerId, action, written, inputs, env, followsGithubEnv, conditions: conditionOf(step) }
  })
}

function checkoutsAmong(steps: ActionStep[], workspace: string): string[] {
  return steps
    .filter(({ action, inputs }) => action === 'actions/checkout' && !inputs.repository?.match(/^[\w.-]+\//))
    .map(({ inputs }) => path.resolve(workspace, inputs.path ?? ''))
}

const TRUE_ON_PULL_REQUESTS = [
  '',
  'true',
  'success()',
  'always()',
  '!cancelled()',
  "github.event_name=='pull_request'",
]

function conditionOf(jobOrStep: Fields): string[] {
  const text = textOf(jobOrStep.if).replace(/\$\{\{|\}\}|\s/g, '')
  return TRUE_ON_PULL_REQUESTS.includes(text) ? [] : [text]
}

/** A job is skipped when one that it needs is. */
function withNeeded(key: string, jobs: Fields): Fields[] {
  const keys = new Set([key])
  for (const own of keys)
    for (const needed of [fieldsOf(jobs[own]).needs ?? []].flat()) keys.add(textOf(needed))
  return [...keys].map((own) => fieldsOf(jobs[own]))
}

/** The key under which a leg holds a matrix, or its `include` or `exclude`, that an expression computes. */
const COMPUTED = '*'

/** An axis that an expression computes counts as one value: that expression. */
function legsOf(matrix: unknown): Fields[] {
  const { include, exclude, ...axes } = fieldsOf(matrix)
  if ([matrix, include, exclude].some((part) => typeof part === 'string'))
    return [{ [COMPUTED]: JSON.stringify(matrix) }]

  let product: Fields[] = Object.keys(axes).length > 0 ? [{}] : []
  for (const [key, values] of Object.entries(axes))
    product = product.flatMap((leg) => [values].flat().map((value) => ({ ...leg, [key]: value })))
  const legs = product.filter((leg) => !listOf(exclude).some((entry) => contains(leg, entry)))
  const added: Fields[] = []
  for (const entry of listOf(include)) {
    const extended = legs.filter((leg) =>
      Object.keys(axes).every((key) => !(key in entry) || isDeepStrictEqual(leg[key], entry[key])),
    )
    for (const leg of extended) Object.assign(leg, entry)
    if (extended.length === 0) added.push(entry)
  }
  return legs.length + added.length > 0 ? [...legs, ...added] : [{}]
}

function contains(whole: unknown, part: unknown): boolean {
  if (!isFields(part)) return isDeepStrictEqual(whole, part)
  return Object.entries(part).every(([key, value]) => contains(fieldsOf(whole)[key], value))
}

const EXPRESSION = /\$\{\{((?:'[^']*'|[^'])*?)\}\}/g
const STRING_OR_REFERENCE = /'[^']*'|(?<![\w.-])(?:env|matrix|inputs|github)\b(?:\.[\w-]+|\['[^']*'\])*/gi

function fillAll(texts: unknown, contexts: Fields): Texts {
  return mapValues(texts, (value) => fill(textOf(value), contexts))
}

/**
 * An expression that is one reference becomes its value. A longer one is not evaluated, but gets the values
 * that it reads, so that its text is the same at two commits only when those are.
 */
function fill(text: string, contexts: Fields): string {
  return text.replace(EXPRESSION, (_, inside: string) => {
    const expression = inside.trim()
    const isReference = expression.match(STRING_OR_REFERENCE)?.[0] === expression
    const value = isReference ? lookUp(expression, contexts) : undefined
    if (value !== undefined) return textOf(value)
    const quoted = (found: string): string => JSON.stringify(lookUp(found, contexts)) ?? found
    return `\${{ ${expression.replace(STRING_OR_REFERENCE, quoted)} }}`
  })
}

/** Undefined when the file does not say. An earlier step can set any variable of `env`. */
function lookUp(reference: string, contexts: Fields): unknown {
  if (reference.startsWith("'")) return undefined
  const [context = '', ...keys] = reference.toLowerCase().match(/[\w-]+/g) ?? []
  if (context === 'github' && keys.length === 0) return undefined
  let value = contexts[context]
  for (const key of keys) {
    const computed = typeof value === 'string' ? value : fieldsOf(value)[COMPUTED]
    if (typeof computed === 'string' && hasExpression(computed)) return `${computed}.${keys.join('.')}`
    value = Object.entries(value ?? {}).find(([name]) => name.toLowerCase() === key)?.[1]
  }
  return context === 'matrix' ? (value ?? '') : value
}

function isFields(value: unknown): value is Fields {
  return typeof value === 'object' && value !== null && !Array.isArray(value)
}

const fieldsOf = (value: unknown): Fields => (isFields(value) ? value : {})
const listOf = (value: unknown): Fields[] => (Array.isArray(value) ? value.map(fieldsOf) : [])

function textOf(value: unknown): string {
  if (value === undefined || value === null) return ''
  return typeof value === 'string' ? value : JSON.stringify(value)
}

function mapValues<T>(fields: unknown, change: (value: unknown) => T): Record<string, T> {
  return Object.fromEntries(Object.entries(fieldsOf(fields)).map(([key, value]) => [key, change(value)]))
}
