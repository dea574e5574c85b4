import { constantOf, entriesOf, refuse, textOf, type Lazy, type Reading } from './reading.js'
import { Text } from './text.js'

/** `template.format(...)`. With `**values` that are not written out, a field is the case's variable of that name. */
export function format(template: Reading, args: Lazy[], keywords: Reading | undefined): Text {
  const named = keywords?.kind === 'object' ? keywords : undefined
  let position = 0
  return substitute(template, /(\{\{|\}\}|\{[^{}]*\}|[{}])/, (token) => {
    if (token === '{{' || token === '}}') return new Text([token.charAt(0)])
    const [, field, path = '', suffix = ''] =
      /^\{([\p{L}\p{N}_]*)([.[][^!:]*)?(?:!s)?([!:].*)?\}$/u.exec(token) ?? []
    if (field === undefined) refuse(template, `has a "${token}" that format() rejects`)
    const argument = /^\d*$/.test(field)
      ? args[field ? Number(field) : position++]
      : named?.entries.get(field)
    const value: Reading | undefined =
      argument?.() ?? (named?.rest && { kind: 'unknown', name: field, place: template.place })
    if (!value) refuse(template, `gets no value for ${token}`)
    if (!path && !suffix) return textOf(value)
    if (value.kind !== 'unknown') refuse(template, `formats a value in ${token}`)
    return textOf({
      ...value,
      fallback: undefined,
      code: suffix ? () => ({ isInput: false, digest: `${value.code?.().digest}${suffix}` }) : value.code,
      name: value.name + path.replace(/\[(\D[^\]]*)\]/g, '["$1"]') + suffix,
    })
  })
}

/** `template % values` */
export function percentFormat(template: Reading, values: Reading): Text {
  const args = values.kind === 'list' && values.isTuple ? [...values.items] : [() => values]
  return substitute(template, /(%(?:\([^()]*\))?.?)/s, (token) => {
    if (token === '%%') return new Text(['%'])
    const [, key, conversion] = /^%(?:\((.*)\))?([sd])$/s.exec(token) ?? []
    if (!conversion) refuse(template, `formats a value with "${token}"`)
    const value = (key === undefined ? args.shift() : entriesOf(values).get(key))?.()
    if (!value) refuse(template, `gets no value for ${token}`)
    if (conversion === 'd' && !/^-?\d+$/.test(textOf(value).constant ?? ''))
      refuse(template, `formats a value with "${token}"`)
    return textOf(value)
  })
}

/** `token` must have one group, around all of it. */
function substitute(template: Reading, token: RegExp, fill: (token: string) => Text): Text {
  const source = constantOf(template) ?? refuse(template, 'is formatted after values were put into it')
  return Text.join(
    source.split(token).map((part, index) => (index % 2 === 1 ? fill(part) : new Text([part]))),
  )
}
