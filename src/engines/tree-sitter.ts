import { readFile } from 'node:fs/promises'
import type * as TreeSitter from 'web-tree-sitter'
import { bundlePath } from '../input/bundle-path.js'
import { importVendored } from '../input/vendored.js'
import { once } from './loading.js'

const HIGHLIGHTED = /^(?:keyword|string|comment|number|function|constant|type)\b/

const treeSitter = once(async () => {
  const library = await importVendored<typeof TreeSitter>('tree-sitter/web-tree-sitter.js')
  await library.Parser.init()
  const python = await library.Language.load(bundlePath('vendor/tree-sitter/tree-sitter-python.wasm'))
  const source = await readFile(bundlePath('vendor/tree-sitter/highlights.scm'), 'utf8')
  const query = new library.Query(python, source)
  for (const name of query.captureNames) if (!HIGHLIGHTED.test(name)) query.disableCapture(name)
  return { parser: new library.Parser().setLanguage(python), query }
})

async function withTree<T>(code: string, read: (root: TreeSitter.Node) => T): Promise<T> {
  const tree = (await treeSitter()).parser.parse(code) as TreeSitter.Tree
  try {
    return read(tree.rootNode)
  } finally {
    tree.delete()
  }
}

export async function highlightPython(code: string): Promise<Record<string, number[]>> {
  const { query } = await treeSitter()
  return withTree(code, (root) => {
    const highlights: Record<string, number[]> = {}
    let end = 0
    for (const { name, node } of query.captures(root)) {
      const kind = HIGHLIGHTED.exec(name)?.[0]
      if (!kind || node.startIndex < end) continue
      end = node.endIndex
      ;(highlights[kind] ??= []).push(node.startIndex, end)
    }
    return highlights
  })
}

/** Functions and classes by name. A method is there both as `run` and as `Job.run`. */
export function definedNames(code: string): Promise<string[]> {
  return withTree(code, (root) =>
    root.descendantsOfType(['function_definition', 'class_definition']).flatMap((definition) => {
      const path: string[] = []
      for (let node: TreeSitter.Node | null = definition; node; node = node.parent) {
        if (/^(function|class)_definition$/.test(node.type))
          path.unshift(node.childForFieldName('name')?.text ?? '')
      }
      return [path.at(-1) ?? '', path.join('.')]
    }),
  )
}
