import * as z from 'zod/mini'
import { asBoolean, asList, asPlain, asText, type Fields, type Value } from '../input/values.js'

/** A type of setting: how to read it from an input, a flag or YAML, and how to describe it. */
export interface Kind<T> {
  /** Stands for the value in `--help`; a switch has none. */
  placeholder?: string
  /** Its flag may be given several times. */
  isRepeatable?: true
  expects: string
  /** What dualgrade.yml may hold, for editors. */
  schema: z.ZodMiniType
  /** A value that does not fit, as a message may quote it. */
  shown?(typed: string): string
  /** Gives undefined when the value does not fit. */
  read(value: Value): T | undefined
}

function kind<T>(
  placeholder: string | undefined,
  expects: string,
  schema: z.ZodMiniType<T>,
  coerce: (text: string) => unknown = (typed) => typed,
): Kind<T> {
  const read = (value: Value): T | undefined =>
    Array.isArray(value) || value instanceof Map
      ? undefined
      : schema.safeParse(coerce(asText(value).trim())).data
  return { placeholder, expects, schema, read }
}

export const text = (placeholder: string): Kind<string> => kind(placeholder, 'text', z.string())

export const path: Kind<string> = kind('path', 'one path', z.string())

export const functionName: Kind<string> = kind(
  'file#name',
  'a Python, JavaScript or TypeScript file and a name in it, such as app/sql.py#write_query',
  z.string().check(z.regex(/\.(py|[jt]sx|[cm]?[jt]s)#[^\s#/()]+$/)),
)

export const url: Kind<string> = {
  ...kind(
    'url',
    'an http or https URL with no user name or password',
    z.url({ protocol: /^https?$/ }).check(z.refine((typed) => !/^[^/]*\/\/[^/]*@/.test(typed))),
  ),
  shown: (typed) => typed.replace(/^(\w+:\/\/)?.*@/s, '$1***@'),
}

export const toggle: Kind<boolean> = kind(undefined, 'true or false', z.boolean(), asBoolean)

export const toggleOrAll: Kind<boolean | 'all'> = kind(
  'true|false|all',
  'true, false or all',
  z.union([z.boolean(), z.literal('all')]),
  (typed) => asBoolean(typed) ?? typed.toLowerCase(),
)

export const suiteName: Kind<string> = kind(
  'name',
  'at most 64 letters, digits, spaces, dots, dashes and underscores, starting with a letter or digit',
  z.string().check(z.regex(/^[A-Za-z0-9][\w .-]{0,63}$/)),
)

export const CODE_BLOCK = 'code-block'

export const replyPart: Kind<string> = kind(
  `tag|${CODE_BLOCK}`,
  `the name of a tag, such as answer, or ${CODE_BLOCK}`,
  z.string().check(z.regex(/^[\w.:-]{1,64}$/)),
  (typed) => typed.replace(/^<(.*)>$/, '$1'),
)

export const NO_JUDGE = 'none'

export const judgeModel: Kind<string> = kind(`id|${NO_JUDGE}`, 'text', z.string(), (typed) =>
  typed.toLowerCase() === NO_JUDGE ? NO_JUDGE : typed,
)

export function number(min: number, max: number): Kind<number> {
  return kind('number', `a number from ${min} to ${max}`, z.number().check(z.gte(min), z.lte(max)), Number)
}

export function integer(min: number, max: number): Kind<number> {
  return kind('n', `a whole number from ${min} to ${max}`, z.int().check(z.gte(min), z.lte(max)), Number)
}

export const percent: Kind<number> = kind(
  'percent',
  'a percentage, such as 50',
  z.number().check(z.gte(0)),
  (typed) => Number(typed.replace(/(?<=\d) ?%$/, '')),
)

export const AUTO = 'auto'

export const repeats: Kind<number | typeof AUTO> = kind(
  'n|auto',
  'a whole number from 1 to 100, or auto',
  z.union([z.int().check(z.gte(1), z.lte(100)), z.literal(AUTO)]),
  (typed) => (typed.toLowerCase() === AUTO ? AUTO : Number(typed)),
)

export function choice<const T extends string>(...choices: T[]): Kind<T> {
  return kind(choices.join('|'), `one of ${choices.join(', ')}`, z.enum(choices), (typed) =>
    typed.toLowerCase(),
  )
}

const MINUTES_PER_UNIT: Record<string, number> = { s: 1 / 60, m: 1, h: 60 }

export const minutes: Kind<number> = {
  placeholder: 'time',
  expects: 'minutes, or a time such as 90m or 5h',
  schema: z.union([z.number(), z.string()]),
  read(value) {
    const [, amount, unit = 'm'] = /^(\d*\.?\d+) ?([smh])?$/.exec(asText(value).trim()) ?? []
    return Number(amount) * (MINUTES_PER_UNIT[unit] ?? 1) || undefined
  },
}

const textOrList = z.union([z.string(), z.array(z.string())])

export const sentences: Kind<string[]> = {
  placeholder: 'text',
  isRepeatable: true,
  expects: 'text, or a list',
  schema: textOrList,
  read: (value) => asList(value).map(asText),
}

/** A comma belongs to a glob, so paths are separated by lines. One path stays a text, as it is part of cache keys. */
export const paths: Kind<string | string[]> = {
  placeholder: 'path',
  expects: 'a path, or a list of paths',
  schema: textOrList,
  read(value) {
    if (asList(value).some((item) => item instanceof Map || Array.isArray(item))) return undefined
    const list = asList(value)
      .flatMap((item) => asText(item).split('\n'))
      .map((line) => line.trim())
      .filter(Boolean)
    return list.length > 1 ? list : list[0]
  },
}

export const names: Kind<string[]> = {
  placeholder: 'a,b',
  isRepeatable: true,
  expects: 'names separated by commas',
  schema: textOrList,
  read(value) {
    const list = asText(value)
      .split(/[,\n]/)
      .map((name) => name.trim())
      .filter(Boolean)
    return list.length > 0 ? list : undefined
  },
}

export const map: Kind<Fields> = {
  expects: 'a map of names to values',
  schema: z.record(z.string(), z.unknown()),
  read: (value) => (value instanceof Map ? value : undefined),
}

export function mapOf<T>(entry: z.ZodMiniType<T>, expects: string): Kind<Record<string, T>> {
  const schema = z.record(z.string(), entry)
  return { expects, schema, read: (value) => schema.safeParse(asPlain(value)).data }
}
