import * as z from 'zod/mini'
import * as kinds from './kinds.js'

export type Source = 'input' | 'flag' | 'file'

export interface Definition<T = unknown> {
  kind: kinds.Kind<T>
  help: string
  default?: T
  /** For the docs, where the default is not a plain value. */
  defaultHelp?: string
  /**
   * A `side` setting says what is under test and how its output is read, so the base has its own. The base gets
   * the head's `judge` and `gate` settings. One with no role belongs to the whole run, such as a key or the cache.
   */
  role?: 'side' | 'judge' | 'gate'
  /** It changes which calls a run makes, as every `side` and `judge` setting does. */
  changesCalls?: true
  /** It is a rule that cannot be applied without a comparison. */
  needsBase?: true
  /** Where it may be set; everywhere, if absent. */
  sources?: readonly Source[]
}

// A pull request can edit dualgrade.yml, so it has no say in where secrets go or what is let through.
const NOT_IN_FILE = ['input', 'flag'] as const
const INPUT_ONLY = ['input'] as const
const FILE_ONLY = ['file'] as const

const dollars = z.number().check(z.gte(0))

/** Every setting. Inputs, flags, dualgrade.yml, its JSON Schema and the docs all come from this table. */
const DEFINITIONS = {
  config: {
    role: 'side',
    kind: kinds.path,
    sources: NOT_IN_FILE,
    defaultHelp: '`dualgrade.yml`, if present',
    help: 'Settings file. Paths in it are relative to it.',
  },
  dataset: {
    role: 'side',
    kind: kinds.paths,
    help: 'File or glob of cases: JSON, JSON Lines, YAML, CSV, TSV or .xlsx. For several, give a list, one to a line.',
  },
  prompt: {
    role: 'side',
    kind: kinds.path,
    help: 'Prompt file, or a name in source code: `app/sql.py#NAME`. Not needed when the cases bring their own messages or outputs.',
  },
  system: { role: 'side', kind: kinds.path, help: 'System prompt, also a template: a file, or `file#NAME`.' },
  tools: {
    role: 'side',
    kind: kinds.path,
    help: 'JSON or YAML file of tools to offer the model. Calls are graded, and never run.',
  },
  template: {
    role: 'side',
    kind: kinds.choice('jinja', 'python'),
    defaultHelp: 'Jinja if the file has a Jinja tag',
    help: 'How placeholders are written.',
  },
  function: {
    role: 'side',
    kind: kinds.functionName,
    help: 'Your function, in place of a prompt: `app/sql.py#write_query`. Python, JavaScript or TypeScript.',
  },
  command: {
    role: 'side',
    kind: kinds.text('shell'),
    help: 'Your program, in place of a prompt. It runs once for each sample, reads the case as JSON and prints the output.',
  },
  setup: {
    role: 'side',
    kind: kinds.text('shell'),
    help: "Runs in the base's copy before its `function` or `command`, such as a build.",
  },
  fixture: {
    role: 'side',
    kind: kinds.path,
    help: 'Folder whose tracked files are copied for each sample. `function` or `command`, and then `checks.command`, run in the copy.',
  },
  commandTimeout: {
    role: 'gate',
    kind: kinds.number(0.1, 86_400),
    default: 300,
    help: 'Seconds that `function`, `command` or `checks.command`, may take for one sample.',
  },
  allowCommand: {
    kind: kinds.toggle,
    default: false,
    sources: INPUT_ONLY,
    help: 'Let the action run a `function`, `command` or `setup` from `dualgrade.yml`, and `checks.command`.',
  },
  outputField: {
    role: 'side',
    kind: kinds.text('field'),
    help: 'Grade the output held in this field, and generate nothing.',
  },
  model: { role: 'side', kind: kinds.text('id'), default: 'claude-haiku-5-5', help: 'The model under test.' },
  judgeModel: {
    role: 'judge',
    kind: kinds.judgeModel,
    default: 'claude-sonnet-5-6',
    help: 'The model that judges. With `none`, only parsers, checks and references score.',
  },
  maxTokens: {
    role: 'side',
    kind: kinds.integer(1, 128_000),
    default: 8192,
    help: 'Output limit for the model under test. Thinking counts toward it.',
  },
  effort: {
    role: 'side',
    kind: kinds.choice('low', 'medium', 'high', 'xhigh', 'max'),
    help: 'Effort for the model under test.',
  },
  format: { role: 'side', kind: kinds.text('name'), help: 'Format for cases that name none.' },
  dialect: {
    role: 'side',
    kind: kinds.choice('sqlite', 'postgres', 'mysql', 'python', 'javascript'),
    help: 'Dialect for SQL or regex cases that name none.',
  },
  criteria: {
    role: 'judge',
    kind: kinds.sentences,
    help: 'Requirements that the judge applies to every case.',
  },
  checklist: {
    role: 'judge',
    kind: kinds.toggle,
    default: false,
    help: 'The judge gives a verdict with evidence for each criterion. One that is not met caps the judge score at 5.',
  },
  judgeSteps: {
    role: 'judge',
    kind: kinds.toggleOrAll,
    default: false,
    help: "The judge also sees a program's or stored transcript's messages, calls and results. `all` adds system prompts.",
  },
  maxTurns: {
    role: 'judge',
    kind: kinds.integer(2, 100),
    default: 6,
    help: "Most replies in a conversation with a case's `simulated_user`.",
  },
  extract: {
    role: 'side',
    kind: kinds.replyPart,
    help: 'Grade only what is inside the last element with this tag, or with `code-block` the last Markdown fence.',
  },
  allowFences: {
    role: 'side',
    kind: kinds.toggle,
    default: false,
    help: 'Grade the inside of an output that is one Markdown code fence.',
  },
  onlyCode: {
    role: 'side',
    kind: kinds.toggle,
    default: true,
    help: 'Reject fences and prose around the code, even if it parses.',
  },
  minScore: {
    role: 'gate',
    kind: kinds.number(0, 10),
    default: 8,
    help: 'Fail when the run score is below this.',
  },
  minSyntaxRate: {
    role: 'gate',
    kind: kinds.number(0, 1),
    default: 0,
    help: 'Fail when the share of syntax scores that are 10 is below this.',
  },
  maxRegression: {
    needsBase: true,
    role: 'gate',
    kind: kinds.number(0, 10),
    help: 'Fail when the score drops by more than this and a paired test supports it.',
  },
  maxBroken: {
    needsBase: true,
    role: 'gate',
    changesCalls: true,
    kind: kinds.integer(0, 100_000),
    help: 'Fail when more cases than this passed at the base and are proven to fail now.',
  },
  maxCostIncrease: {
    needsBase: true,
    role: 'gate',
    kind: kinds.percent,
    help: 'Fail when the cost of a sample rises by more than this percentage and a paired test supports it.',
  },
  allowAccept: {
    kind: kinds.toggle,
    default: false,
    sources: INPUT_ONLY,
    help: 'Let a pull request accept a drop in `dualgrade-accepted.yml`.',
  },
  maxErrors: {
    role: 'gate',
    kind: kinds.integer(0, 100_000),
    default: 0,
    help: 'Ungraded cases to tolerate.',
  },
  maxCost: { kind: kinds.number(0, 1_000_000), help: 'Hard cap on the cost of one run, in US dollars.' },
  reportOnly: {
    role: 'gate',
    kind: kinds.toggle,
    default: false,
    sources: NOT_IN_FILE,
    help: 'A failed gate does not fail the step. An incomplete run and bad input still do.',
  },
  repeats: {
    role: 'gate',
    changesCalls: true,
    kind: kinds.repeats,
    defaultHelp: '1, and more if a drop is not yet proven',
    help: 'Outputs per case, averaged within the case. `auto` samples until the verdict is clear.',
  },
  compare: {
    role: 'gate',
    kind: kinds.toggle,
    defaultHelp: 'on when there is a base',
    help: 'Also run the base commit as it shipped, and compare the scores.',
  },
  base: {
    role: 'gate',
    changesCalls: true,
    kind: kinds.text('ref'),
    defaultHelp: 'the base of the pull request or merge group',
    help: 'Commit to compare with.',
  },
  suite: {
    role: 'gate',
    changesCalls: true,
    kind: kinds.names,
    sources: NOT_IN_FILE,
    help: 'Run only these of the `suites`.',
  },
  only: {
    role: 'gate',
    changesCalls: true,
    kind: kinds.names,
    sources: NOT_IN_FILE,
    help: 'Run only the cases with these ids.',
  },
  tags: {
    role: 'gate',
    changesCalls: true,
    kind: kinds.names,
    sources: NOT_IN_FILE,
    help: 'Run only the cases with one of these tags.',
  },
  concurrency: {
    kind: kinds.integer(1, 1000),
    default: 16,
    help: 'Most requests in flight, and most commands running.',
  },
  cache: { kind: kinds.toggle, default: true, help: 'Reuse stored replies to identical requests.' },
  cacheDir: {
    kind: kinds.path,
    sources: NOT_IN_FILE,
    defaultHelp: "under `~/.cache/dualgrade`, or the runner's temporary folder",
    help: 'Where replies are stored.',
  },
  promptCache: {
    kind: kinds.toggle,
    default: true,
    help: "Mark long context that requests share for the API's prompt cache.",
  },
  batch: { kind: kinds.toggle, default: false, help: 'Use the Message Batches API, at half price.' },
  batchTimeout: {
    kind: kinds.minutes,
    default: 300,
    help: 'Minutes to wait for batches, or a time such as 2h.',
  },
  name: {
    role: 'side',
    kind: kinds.suiteName,
    help: 'Tells suites apart in comments, files, caches and badges.',
  },
  outputDir: {
    kind: kinds.path,
    sources: NOT_IN_FILE,
    defaultHelp: "`dualgrade-results`; in the action, under the runner's temporary folder",
    help: 'Where the results and reports are written.',
  },
  badgeBranch: {
    kind: kinds.text('branch'),
    sources: INPUT_ONLY,
    help: 'Branch that runs of the default branch commit their badge and history to.',
  },
  provider: {
    changesCalls: true,
    kind: kinds.choice('anthropic', 'bedrock', 'vertex', 'foundry'),
    default: 'anthropic',
    sources: NOT_IN_FILE,
    help: "Where Claude is called. A cloud's region and credentials come from its own variables.",
  },
  anthropicApiKey: {
    kind: kinds.text('key'),
    sources: INPUT_ONLY,
    defaultHelp: '`ANTHROPIC_API_KEY` or `ANTHROPIC_AUTH_TOKEN`',
    help: 'Anthropic API key.',
  },
  baseUrl: {
    changesCalls: true,
    kind: kinds.url,
    sources: NOT_IN_FILE,
    defaultHelp: "`ANTHROPIC_BASE_URL`, or the cloud's own",
    help: 'API endpoint.',
  },
  federationRuleId: {
    kind: kinds.text('id'),
    sources: INPUT_ONLY,
    help: 'Keyless sign-in: the federation rule.',
  },
  organizationId: { kind: kinds.text('id'), sources: INPUT_ONLY, help: 'Keyless sign-in: the organization.' },
  serviceAccountId: {
    kind: kinds.text('id'),
    sources: INPUT_ONLY,
    help: 'Keyless sign-in: the service account.',
  },
  workspaceId: {
    kind: kinds.text('id'),
    sources: NOT_IN_FILE,
    defaultHelp: '`ANTHROPIC_WORKSPACE_ID`',
    help: "The workspace, for an organization's key or for keyless sign-in.",
  },
  githubToken: {
    kind: kinds.text('token'),
    sources: INPUT_ONLY,
    defaultHelp: "the workflow's token",
    help: 'Token for the comment, the base commit and the badge.',
  },
  comment: {
    kind: kinds.toggle,
    default: true,
    sources: ['input', 'file'],
    help: 'Comment on the pull request.',
  },
  artifacts: {
    kind: kinds.choice('unzipped', 'zipped', 'none'),
    default: 'unzipped',
    sources: INPUT_ONLY,
    help: 'How the report and results are uploaded. Unzipped, the report opens in the browser, but `actions/download-artifact` needs v8.',
  },
  onMissingKey: {
    kind: kinds.choice('fail', 'skip'),
    default: 'fail',
    sources: INPUT_ONLY,
    help: '`skip` lets a fork or Dependabot pull request, which gets no secrets, pass as not evaluated.',
  },
  suites: {
    kind: kinds.map,
    sources: FILE_ONLY,
    help: 'Several suites by name, each a map of settings or the path of a settings file.',
  },
  vars: {
    role: 'side',
    kind: kinds.map,
    sources: FILE_ONLY,
    help: 'Variables for every case: `name: value`, or `name: {file: path}`.',
  },
  fields: {
    role: 'side',
    kind: kinds.mapOf(z.string(), 'a map such as {task: question}'),
    sources: FILE_ONLY,
    help: 'Renames: `{task: question}` reads the task from `question`.',
  },
  checks: { role: 'side', kind: kinds.map, sources: FILE_ONLY, help: 'Checks for every case that they fit.' },
  prices: {
    kind: kinds.mapOf(
      z.strictObject({
        input: dollars,
        output: dollars,
        'cache-read': z.optional(dollars),
        'cache-write': z.optional(dollars),
        'cache-write-1h': z.optional(dollars),
      }),
      'a map such as {my-model: {input: 2, output: 10}}, where cache-read, cache-write and cache-write-1h may be given too',
    ),
    sources: FILE_ONLY,
    help: 'Dollars per million tokens: `{my-model: {input: 2, output: 10}}`. Optional: `cache-read`, `cache-write`, `cache-write-1h`.',
  },
} as const satisfies Record<string, Definition>

type Definitions = typeof DEFINITIONS
export type SettingKey = keyof Definitions
type ValueOf<K extends SettingKey> = NonNullable<ReturnType<Definitions[K]['kind']['read']>>

export type Settings = {
  [K in SettingKey]: Definitions[K] extends { default: unknown } ? ValueOf<K> : ValueOf<K> | undefined
}

export interface Setting extends Definition {
  key: SettingKey
  /** As users write it: `max-tokens`. */
  name: string
}

export const SETTINGS: Setting[] = Object.entries<Definition>(DEFINITIONS).map(([key, definition]) => ({
  ...definition,
  key: key as SettingKey,
  name: key.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`),
}))

export const SIDE_SETTINGS = SETTINGS.filter(({ role }) => role === 'side')

export function settingsFrom(source: Source): Setting[] {
  return SETTINGS.filter(({ sources }) => sources?.includes(source) ?? true)
}

/** Where there can be no rounds, `auto` means one. */
export function fixedRepeats({ repeats = 1 }: Settings): number {
  return repeats === kinds.AUTO ? 1 : repeats
}

/** The names of the rules that are set here, and need a comparison. */
export function rulesNeedingBase(settings: Partial<Settings>): string[] {
  return SETTINGS.flatMap(({ key, name, needsBase }) =>
    needsBase && settings[key] !== undefined ? [name] : [],
  )
}

/** The setting by which a suite runs the user's own code, if it does. */
export function programSetting(
  settings: Pick<Settings, 'function' | 'command'> | undefined,
): 'function' | 'command' | undefined {
  return (['function', 'command'] as const).find((key) => settings?.[key] !== undefined)
}
