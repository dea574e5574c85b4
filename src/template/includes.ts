import { badInput, type Place } from '../input/faults.js'
import { decodeText, resolveFrom, type Files } from '../input/files.js'
import { parseTemplate } from './jinja/parse.js'
import type { Include, Statement } from './jinja/tree.js'
import type { Origin } from './template.js'

const MAX_INCLUDES = 200

export interface Included {
  /** As the tag has it, which is the same from any working folder. */
  path: string
  text: string
}

/** A Jinja template's tree, with that of each included file inside its tag. */
export async function parseWithIncludes(
  files: Files,
  template: string,
  start: Origin,
): Promise<{ body: Statement[]; included: Included[] }> {
  const included: Included[] = []

  async function parse(source: string, origin: Origin, chain: string[]): Promise<Statement[]> {
    const { body, includes } = parseTemplate(source, origin)
    for (const include of includes) {
      const { place } = include.tag
      const { file, text } = await readIncluded(files, include, place, chain)
      if (included.push({ path: include.path, text }) > MAX_INCLUDES)
        throw badInput(`a prompt may include ${MAX_INCLUDES} files at most. Join some.`, place)
      // Jinja drops a file's last line end.
      include.body = await parse(text.replace(/\n$/, ''), { file, line: 1 }, [...chain, file])
    }
    return body
  }

  return { body: await parse(template, start, [start.file]), included }
}

async function readIncluded(
  files: Files,
  { path, isOptional }: Include,
  place: Place,
  chain: string[],
): Promise<{ file: string; text: string }> {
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
  return { file, text: bytes ? decodeText(bytes, file) : '' }
}
