// For each format, how to find its files, and how to cut them into texts as short as a model's answers.
import { spawnSync } from 'node:child_process'
import { parse as parseScript } from 'acorn'
import { parse as parseShell } from 'sh-syntax'

const { PYTHON = 'python3' } = process.env

const PYTHON_PROGRAM = `
import ast, json, re, sys
snippets, patterns = [], []
for text in json.load(sys.stdin):
    try:
        tree = ast.parse(text)
    except (SyntaxError, ValueError):
        continue
    for node in ast.walk(tree):
        if isinstance(node, ast.FunctionDef) or isinstance(node, ast.stmt) and node.lineno == node.end_lineno:
            snippets.append(ast.unparse(node))
        if isinstance(node, ast.Return) and isinstance(node.value, (ast.BoolOp, ast.Compare, ast.BinOp)):
            snippets.append(ast.unparse(node.value))
        if isinstance(node, ast.Call) and node.args and isinstance(getattr(node.args[0], "value", None), str):
            if re.fullmatch(r"re\\.(compile|match|search|fullmatch|findall|sub|split)", ast.unparse(node.func)):
                is_verbose = re.search(r"re\\.(X|VERBOSE)", ast.unparse(node))
                patterns.append(("(?x)" if is_verbose else "") + node.args[0].value)
print(json.dumps({"snippets": snippets, "patterns": patterns}))`

function splitPython(files) {
  const options = { input: JSON.stringify(files), encoding: 'utf8', maxBuffer: Infinity }
  return JSON.parse(spawnSync(PYTHON, ['-c', PYTHON_PROGRAM], options).stdout)
}

function splitJavascript(files) {
  const [snippets, patterns] = [[], []]
  const visit = (node, text) => {
    if (typeof node !== 'object' || !node) return
    if (node.regex) patterns.push(node.regex.pattern)
    if (/^(?:ExpressionStatement|LabeledStatement|\w+Declaration)$/.test(node.type) && !node.directive)
      snippets.push(text.slice(node.start, node.end))
    for (const child of Object.values(node)) visit(child, text)
  }
  for (const text of files) {
    try {
      visit(parseScript(text, { ecmaVersion: 'latest', sourceType: 'module' }), text)
    } catch {
      // A file that is not a module gives no snippets.
    }
  }
  return { snippets, patterns }
}

async function splitBash(files) {
  const snippets = []
  for (const text of files) {
    const { Stmts: statements } = await parseShell(text).catch(() => ({ Stmts: [] }))
    const bytes = Buffer.from(text)
    snippets.push(...statements.map(({ Pos, End }) => bytes.toString('utf8', Pos.Offset, End.Offset)))
  }
  return { snippets }
}

const splitYaml = (files) => ({ snippets: files.flatMap((text) => text.split(/^(?=\w[^\n:]*:\s)/m)) })

export const SOURCES = {
  python: { glob: '**/*.py', split: splitPython, comments: /#.*|r?("""|''')[^]*?\1|^(["']).*\2$/gm },
  javascript: {
    glob: '**/*.{js,mjs,cjs}',
    split: splitJavascript,
    comments: /\/\/.*|\/\*[^]*?\*\/|["']use strict["'];?/g,
  },
  yaml: { glob: '**/*.{yml,yaml}', split: splitYaml, comments: /#.*|^---|^%.*/gm },
  bash: {
    glob: ['**/*.{sh,bash}', '**/completions/*', '**/*.{postinst,prerm}'],
    split: splitBash,
    comments: /#.*/g,
  },
}
