import { sourceOfUrl } from '../suite/read-transcript.js'
import type { Block } from '../suite/transcript.js'
import { Text } from './source/text.js'
import type { Scope, Template } from '../template/template.js'

export interface BlockTemplate extends Omit<Template, 'render'> {
  render(scope: Scope, isTable: boolean): Block[]
}

type Render = (scope: Scope, isTable: boolean) => unknown

/** Gives no template for a string that is sent as it is. `isText` is true for that of a text block. */
export type CompileString = (value: string | Text, isText: boolean) => Promise<Template | undefined>

/** Content blocks whose strings may be templates. */
export async function blockTemplate(blocks: Block[], compile: CompileString): Promise<BlockTemplate> {
  const variables: string[] = []
  const optional: string[] = []

  async function prepare(value: unknown, isText = false): Promise<Render> {
    if (typeof value === 'string' || value instanceof Text) {
      const template = await compile(value, isText)
      variables.push(...(template?.variables ?? []))
      optional.push(...(template?.optional ?? []))
      return (scope, isTable) => template?.render(scope, isTable) ?? value
    }
    // The API checks a thinking block against its signature.
    if (typeof value !== 'object' || value === null || 'signature' in value) return () => value
    const members: [string, Render][] = []
    for (const [key, item] of Object.entries(value))
      members.push([key, await prepare(item, key === 'text' && blocks.includes(value as Block))])
    return (scope, isTable) =>
      Array.isArray(value)
        ? members.map(([, render]) => render(scope, isTable))
        : Object.fromEntries(members.map(([key, render]) => [key, render(scope, isTable)]))
  }

  const render = await prepare(blocks)
  return {
    variables,
    optional,
    render: (scope, isTable) => (render(scope, isTable) as Block[]).map(withFilledSource),
  }
}

/** A placeholder in a URL may have been filled with a `data:` URL. */
function withFilledSource(block: Block): Block {
  const { url } = (block.source ?? {}) as { url?: unknown }
  return typeof url === 'string' ? { ...block, source: sourceOfUrl(url) } : block
}
