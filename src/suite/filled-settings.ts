// The criteria and checks of the settings that have a placeholder, and so differ from case to case.
import { badInput, faultsOf, ignoreBadInput, throwIfAny, type Fault } from '../input/faults.js'
import type { Files } from '../input/files.js'
import { parseJson, unpackCell } from '../input/json.js'
import { asJson, asText, fieldKey, isBlank, type Fields, type Value } from '../input/values.js'
import type { Config } from '../settings/config.js'
import { hasPlaceholder } from '../template/template.js'
import type { Case } from './case.js'
import { templateFiller } from './fill.js'
import { checkReader, type RawCheck } from './read-checks.js'

interface Source {
  config: Config
  vars: Fields
}

type Fill = (template: string) => Promise<string>

function isTemplate(value: Value): boolean {
  if (typeof value === 'string') return hasPlaceholder(value)
  return (Array.isArray(value) || value instanceof Map) && [...value.values()].some(isTemplate)
}

/** The checks of the settings, split by whether a case fills them. */
export function writtenChecks({ settings, placeOf }: Config): Record<'fixed' | 'templates', RawCheck[]> {
  const all = [...(settings.checks ?? [])].map(([name, value]) => ({ name, value }))
  // YAML reads {{name}} as a map whose key is a map.
  const unquoted = all.find(({ value }) => /\{"\{\\".*?\\":null\}":null\}/.test(asJson(value)))
  if (unquoted)
    throw badInput(
      `checks.${unquoted.name} has a placeholder with no quotes. Write it as "{{name}}".`,
      placeOf('checks'),
    )
  if (all.some(({ name, value }) => fieldKey(name) === 'command' && isTemplate(value)))
    throw badInput(
      'checks.command cannot have a placeholder, as a case\'s text would then run in the shell. Read the field from "case" on standard input.',
      placeOf('checks'),
    )
  return {
    fixed: all.filter(({ value }) => !isTemplate(value)),
    templates: all.filter(({ value }) => isTemplate(value)),
  }
}

/** The criteria of the settings that are the same for every case. */
export function fixedCriteria({ settings }: Config): string[] {
  return settings.criteria?.filter((text) => !hasPlaceholder(text)) ?? []
}

/** The keys of the words in the templates, among which are the fields that they use. */
export function wordsInTemplates(config: Config): string[] {
  const checks = writtenChecks(config).templates.map(({ value }) => asText(value))
  const texts = [...(config.settings.criteria ?? []), ...checks]
  const tags = texts.flatMap((text) => text.match(/\{[{%].*?[%}]\}/gs) ?? [])
  return tags.flatMap((tag) => [tag.slice(2, -2), ...(tag.match(/[\p{L}\p{N}_]+/gu) ?? [])]).map(fieldKey)
}

export async function withFilledChecks(files: Files, source: Source, cases: Case[]): Promise<Case[]> {
  const { templates } = writtenChecks(source.config)
  if (templates.length === 0) return cases
  const readChecks = checkReader(files)
  const place = source.config.placeOf('checks') ?? { file: '' }
  return fillEach(files, source, cases, 'checks', async (testCase, fill) => {
    const raw: RawCheck[] = []
    for (const { name, value } of templates) raw.push({ name, value: await filledCheck(name, value, fill) })
    return { ...testCase, filledChecks: await readChecks(raw, place) }
  })
}

/** Only the head's cases need this, since the judge is told the same of both sides. */
export async function withFilledCriteria(files: Files, source: Source, cases: Case[]): Promise<Case[]> {
  const templates = source.config.settings.criteria?.filter(hasPlaceholder) ?? []
  if (templates.length === 0) return cases
  return fillEach(files, source, cases, 'criteria', async (testCase, fill) => {
    const filled = await Promise.all(templates.map(fill))
    return { ...testCase, criteria: [...testCase.criteria, ...filled.filter((text) => text.trim())] }
  })
}

async function fillEach(
  files: Files,
  { vars }: Source,
  cases: Case[],
  setting: string,
  change: (testCase: Case, fill: Fill) => Promise<Case>,
): Promise<Case[]> {
  const fill = templateFiller(files, vars)
  const faults: Fault[] = []
  const filled: Case[] = []
  for (const testCase of cases) {
    const { place, skip } = testCase
    const fields = withImpliedFields(testCase)
    try {
      filled.push(skip ? testCase : await change(testCase, (template) => fill(template, fields, place)))
    } catch (error) {
      for (const { message } of faultsOf(error))
        faults.push({
          ...place,
          message: `the setting ${setting} cannot be filled from this case: ${message}`,
        })
    }
  }
  throwIfAny(faults)
  return filled
}

export function withImpliedFields({ fields, task, expected, id }: Case): Fields {
  const implied = Object.entries({ task, expected, id }).flatMap(([key, text]) =>
    text !== undefined && isBlank(fields.get(key)) ? [[key, text] as const] : [],
  )
  return new Map([...fields, ...implied])
}

/** A list of texts gives a check each of them, and a blank gives it none. */
async function filledCheck(name: string, value: Value, fill: Fill): Promise<Value> {
  if (value instanceof Map || name === 'equals') return filledData(value, fill)
  const items: Value[] = []
  for (const written of [value].flat()) {
    const item = await filledData(written, fill)
    const isList = item !== written && /^\s*\[\s*["\]]/.test(asText(item))
    items.push(...[(isList && unpackCell(item)) || item].flat())
  }
  const texts = items.filter((item) => !isBlank(item))
  return texts.length > 1 ? texts : (texts[0] ?? null)
}

/** A text that is one placeholder stands for its value, so a number stays a number. */
async function filledData(value: Value, fill: Fill): Promise<Value> {
  if (Array.isArray(value)) return Promise.all(value.map((item) => filledData(item, fill)))
  if (value instanceof Map) {
    const items = await Promise.all([...value.values()].map((item) => filledData(item, fill)))
    return new Map([...value.keys()].map((key, index) => [key, items[index] ?? null]))
  }
  if (typeof value !== 'string' || !hasPlaceholder(value)) return value
  const [, expression] = /^\{\{([^{}]+)\}\}$/.exec(value) ?? []
  if (expression === undefined) return fill(value)
  // A name with a space is read only as a whole tag, and so stays text.
  const json = await fill(`{{ (${expression}) | tojson }}`).catch(ignoreBadInput)
  const text = await fill(value)
  return json === undefined ? text : (parseJson(json, '').value ?? null)
}
