import { sourceOf, type Block } from '../../suite/blocks.js'
import { Text } from '../source/text.js'
import type { Scope, Template } from './template.js'

export interface BlockTemplate {
  variables: string[]
  render(scope: Scope): Block[]
}

/** Gives no template for a string that is sent as it is. `isText` is true for that of a text block. */
export type CompileString = (value: string | Text, isText: boolean) => Promise<Template | undefined>

/** Content blocks whose strings may be templates. */
export async function blockTemplate(blocks: Block[], compile: CompileString): Promise<BlockTemplate> {
  const variables: string[] = []

  async function prepare(value: unknown, isText = false): Promise<(scope: Scope) => unknown> {
    if (typeof value === 'string' || value instanceof Text) {
      const template = await compile(value, isText)
      variables.push(...(template?.variables ?? []))
      return (scope) => template?.render(scope) ?? value
    }
    // The API checks a thinking block against its signature.
    if (typeof value !== 'object' || value === null || 'signature' in value) return () => value
    const members: [string, (scope: Scope) => unknown][] = []
    for (const [key, item] of Object.entries(value))
      members.push([key, await prepare(item, key === 'text' && blocks.includes(value as Block))])
    return (scope) =>
      Array.isArray(value)
        ? members.map(([, render]) => render(scope))
        : Object.fromEntries(members.map(([key, render]) => [key, render(scope)]))
  }

  const render = await prepare(blocks)
  return { variables, render: (scope) => (render(scope) as Block[]).map(withSettledSource) }
}

/** A placeholder in a URL may have been filled with a `data:` URL. */
function withSettledSource(block: Block): Block {
  const { url } = (block.source ?? {}) as { url?: unknown }
  return typeof url === 'string' ? { ...block, source: sourceOf(url) } : block
}
