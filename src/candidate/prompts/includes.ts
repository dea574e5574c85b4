import { badInput, type Place } from '../../input/faults.js'
import { decodeText, resolveFrom, type Files } from '../../input/files.js'
import { TAG } from './jinja-source.js'
import { lineAt, type Origin } from './template.js'

const MAX_INCLUDES = 200
const INCLUDE = /^\s*include\s*(?:"([^"\\]+)"|'([^'\\]+)')\s*(ignore\s+missing)?\s*(?:with\s+context)?\s*$/

export interface Included {
  /** As the tag has it, which is the same from any working folder. */
  path: string
  text: string
}

/** A template with each included file put in place of its tag. */
export interface Expanded {
  source: string
  /** Where each line of `source` was written. */
  places: Origin[]
  included: Included[]
}

export async function expandIncludes(files: Files, template: string, start: Origin): Promise<Expanded> {
  const expanded: Expanded = { source: '', places: [start], included: [] }

  function append(text: string, { file, line }: Origin): void {
    expanded.source += text
    for (let index = text.split('\n').length - 1; index > 0; index--)
      expanded.places.push({ file, line: ++line })
  }

  // The line break inside each tag keeps two files from sharing a line, and is not printed.
  function appendTag(opening: string, closing: string, next: Origin): void {
    expanded.source += `${opening}\n${closing}`
    expanded.places.push(next)
  }

  async function expand(source: string, origin: Origin, chain: string[]): Promise<void> {
    const placeAt = (offset: number): Origin => ({ file: origin.file, line: lineAt(source, offset, origin) })
    let end = 0
    for (const { 0: tag, 4: statement = '', index } of source.matchAll(TAG)) {
      if (!/^\s*include\b/.test(statement)) continue
      append(source.slice(end, index), placeAt(end))
      end = index + tag.length
      const { file, ...included } = await readIncluded(files, statement, placeAt(index), chain)
      if (expanded.included.push(included) > MAX_INCLUDES)
        throw badInput(`a prompt may include ${MAX_INCLUDES} files at most. Join some.`, placeAt(index))
      // `with` keeps the included file's own variables inside it.
      appendTag(`${tag.startsWith('{%-') ? '{%-' : '{%'} with`, '%}', { file, line: 1 })
      // Jinja drops a file's last line end. A brace at its end would join the next tag.
      const text = included.text.replace(/\n$/, '').replace(/\{$/, '{{ "{" }}')
      await expand(text, { file, line: 1 }, [...chain, file])
      appendTag('{% endwith', tag.endsWith('-%}') ? '-%}' : '%}', placeAt(end))
    }
    append(source.slice(end), placeAt(end))
  }

  await expand(template, start, [start.file])
  return expanded
}

async function readIncluded(
  files: Files,
  statement: string,
  place: Place,
  chain: string[],
): Promise<Included & { file: string }> {
  const [, double, single, isOptional] = INCLUDE.exec(statement) ?? []
  const path = double ?? single
  if (!path) throw badInput('an include must name one file in quotes, as in {% include "rules.md" %}.', place)
  const beside = resolveFrom(place.file, path)
  const own = await files.read(beside)
  // Jinja2's loader reads every path from one folder, usually that of the top template.
  const file = own ? beside : resolveFrom(chain[0] ?? place.file, path)
  if (chain.includes(file))
    throw badInput(`the includes form a circle: ${[...chain, file].join(' > ')}. Remove one.`, place)
  const bytes = own ?? (await files.read(file))
  if (!bytes && !isOptional)
    throw badInput(
      `there is no file ${[...new Set([beside, file])].join(' or ')} to include. Its path is relative to this template, or to the top one.`,
      place,
    )
  return { file, path, text: bytes ? decodeText(bytes, file) : '' }
}
