import { readFile } from 'node:fs/promises'
import type * as TreeSitter from 'web-tree-sitter'
import { bundlePath } from '../input/bundle-path.js'
import { importVendored } from '../input/vendored.js'
import { once } from './loading.js'

const HIGHLIGHTED = ['keyword', 'string', 'comment', 'number', 'function', 'constant', 'type']

export const treeSitter = once(async () => {
  const { Parser, Language, Query } = await importVendored<typeof TreeSitter>(
    'tree-sitter/web-tree-sitter.js',
  )
  await Parser.init()
  const python = await Language.load(bundlePath('vendor/tree-sitter/tree-sitter-python.wasm'))
  const highlights = new Query(
    python,
    await readFile(bundlePath('vendor/tree-sitter/highlights.scm'), 'utf8'),
  )
  for (const name of highlights.captureNames) {
    if (!HIGHLIGHTED.includes(name.split('.')[0] ?? '')) highlights.disableCapture(name)
  }
  return { parser: new Parser().setLanguage(python), highlights }
})

async function withTree<T>(
  code: string,
  read: (root: TreeSitter.Node, highlights: TreeSitter.Query) => T,
): Promise<T> {
  const { parser, highlights } = await treeSitter()
  const tree = parser.parse(code)
  if (!tree) throw new Error('tree-sitter gave no tree')
  try {
    return read(tree.rootNode, highlights)
  } finally {
    tree.delete()
  }
}

export function highlightPython(code: string): Promise<Record<string, number[]>> {
  return withTree(code, (root, query) => {
    const highlights: Record<string, number[]> = {}
    let end = 0
    for (const { name, node } of query.captures(root)) {
      const kind = name.split('.')[0] ?? ''
      if (node.startIndex < end || !HIGHLIGHTED.includes(kind)) continue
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
