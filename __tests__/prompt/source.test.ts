import { describe, expect, it } from 'vitest'
import { loadPrompt } from '../../src/prompt/prompt.js'
import { InputError } from '../../src/input/faults.js'
import { fieldKey } from '../../src/input/values.js'
import { loadConfig } from '../../src/settings/project.js'
import { memoryFiles } from '../support/fixtures.js'

const FIELDS = new Map<string, any>([
  ['task', 'T {x} $&'],
  ['docs', ' one\ntwo '],
  ['order', new Map([['id', 7]])],
])

async function load(files, given, fields = FIELDS) {
  const [tree, warnings] = [memoryFiles(files), [] as string[]]
  const prompt = await loadPrompt(tree, await loadConfig(tree, given), (text) => warnings.push(text))
  const messages = prompt.render({ fields, place: { file: 'cases.json', line: 2 } } as any, (key) =>
    fields.get(key),
  )
  return { prompt, messages, warnings: warnings.join('\n') }
}

const refusal = (loading) =>
  loading.then(
    ({ messages }) => `It was read as ${JSON.stringify(messages)}`,
    (error) => (error instanceof InputError ? error.message : Promise.reject(error)),
  )
const from = (file, code, name = 'P') => load({ [file]: code }, { prompt: `${file}#${name}` })
const textFrom = async (file, code, name?) => (await from(file, code, name)).messages.at(-1)?.content

describe('a Python string', () => {
  it.each([
    ['P = "Do {task}, as {{}}"', 'Do T {x} $&, as {}'],
    ['P: str = ("a\\N{BULLET}" r"\\d"\n  "{{ task }}")', 'a•\\dT {x} $&'],
    ['\ufeff# é\r\nP = f"""é\r\n{task}\\\r\n{{task}}"""\r\n', 'é\nT {x} $&{task}'],
    ['N = 5\nR = "Be {brief}"\ndef P(order):\n  "Doc"\n  return f"{R} {N} " + order["id"]', 'Be {brief} 5 7'],
    [
      'from textwrap import dedent as d\ndef P(docs): return d(f"""\n  a\n  {docs}""").strip()',
      'a\n   one\ntwo',
    ],
    [
      'T = "{0} {a} {{}} {o[id]}"\ndef P(task, order): return T.format("x", a=task, o=order)',
      'x T {x} $& {} 7',
    ],
    ['T = "{task}!"\ndef P(**case): return T.format(**case)', 'T {x} $&!'],
    ['def P(task): return "%s 5%% %d" % (task, 3)', 'T {x} $& 5% 3'],
    ['def P(task): return "<q> <q>".replace("<q>", task)', 'T {x} $& T {x} $&'],
    ['L = ["a", "-" * 3]\ndef P(task): return "\\n".join([*L, task])', 'a\n---\nT {x} $&'],
    ['task = "no"\ndef P(task): return f"{task}"', 'T {x} $&'],
    ['def P(q):\n  docs = search(q)\n  return f"<{docs}>"', '< one\ntwo >'],
    ['D = {"a": "A"}\nuse(D["a"])\nP = f"{D[\'a\']} {test_case[\'task\']}"', 'A T {x} $&'],
  ])('%j', async (code, expected) => {
    expect(await textFrom('a.py', code)).toBe(expected)
  })

  it.each([
    ['def f(task):\n  p = f"<{task}>"', 'f.p'],
    ['class A:\n  P = "<{task}>"', 'A.P'],
    ['D = {"sql": "<{task}>"}', 'D.sql'],
    ['task = "no"\nclass A:\n  task = "no"\n  def f(self, task): return f"<{task}>"', 'A.f'],
    [
      'class A:\n  L = "<"\n  def __init__(self): self.r = ">"\n  def f(self, task): return self.L + task + self.r',
      'A.f',
    ],
  ])('inside %j is %s', async (code, name) => {
    expect(await textFrom('a.py', code, name)).toBe('<T {x} $&>')
  })

  it.each([
    ['P = "a"\nP += "b"', 2],
    ['if x:\n  P = "a"', 2],
    ['P = "a" if x else "b"', 1],
    ['P = "a"\ndef f():\n  global P\n  P = "b"', 4],
    ['P = "a"\nfor P in x: pass', 2],
    ['P = "a"\nfrom local import *', 2],
    ['P = open("a").read()', 1],
    ['P = "a".title()', 1],
    ['P = b"a"', 1],
    ['def dedent(x): return x + y()\ndedent = other\nP = dedent("a")', 2],
    ['from mine import dedent\nP = dedent("a")', 2],
    ['def P(docs):\n  c = ""\n  for d in docs:\n    c += d\n  return f"{c}"', 4],
    ['def P(task):\n  task = task.lower()\n  return f"{task}"', 2],
    ['def P(x):\n  parts = ["a"]\n  parts.append(x)\n  return "".join(parts)', 3],
    ['L = ["a"]\nM = L\nM[0] = "b"\nP = "".join(L)', 2],
    ['D = {"a": "x"}\nfill(D)\nP = D["a"]', 2],
    ['def P(x):\n  if x: return "a"\n  return "b"', 3],
    ['def P(x):\n  if x:\n    return "a"', 3],
    ['@translate\ndef P(): return "a"', 1],
    ['class A:\n  S = "a"\nA.S = "b"\nP = A.S', 3],
    ['def P(x): return f"{x} {{y}}".format(y=1)', 1],
    ['def P(): return P()', 1],
    ['L = [{"a": "x"}]\nfor d in L: d["a"] = "y"\nP = L[0]["a"]', 2],
    ['class A:\n  S = "a"\n  def f(self): return self.S\nclass B(A):\n  S = "b"\nP = A.f()', 5],
  ])('is refused in %j', async (code, line) => {
    expect(await refusal(from('a.py', code))).toMatch(new RegExp(`^a.py:${line}: .*"function"`))
  })
})

describe('a JavaScript string', () => {
  it.each([
    ['a.mjs', 'export const P = `Do {{task}}`', 'Do T {x} $&'],
    [
      'a.cjs',
      'const R = "\\u{e9}"\r\nconst P = (order) => `${R}\r\n${order.id} {other}`\r\nmodule.exports = { P }',
      'é\n7 {other}',
    ],
    [
      'a.mts',
      'const R = <string>"a" as const\nexport function P(docs: string) { return `${R}${docs}\n`.trim() }',
      'a one\ntwo',
    ],
    ['a.tsx', 'const V = () => <b />\nconst P = ({ task }: Props) => ["a", task].join("\\n")', 'a\nT {x} $&'],
    ['a.jsx', 'const V = <b />\nconst P = String.raw`\\d ${task}`', '\\d T {x} $&'],
    ['a.js', 'const T = "<{q}>"\nconst P = (task) => T.replace(/\\{q\\}/g, task)', '<T {x} {q}>'],
    ['a.js', 'const R = "a"\n{ const R = "b" }\nconst P = R + task', 'aT {x} $&'],
    ['a.ts', 'const task = "no"\nfunction P(input) { const { task } = input; return `${task}` }', 'T {x} $&'],
    ['a.ts', 'const D = Object.freeze({ a: "A" })\nconst P = `${D.a}${task}`', 'AT {x} $&'],
  ])('%s: %j', async (file, code, expected) => {
    expect(await textFrom(file, code)).toBe(expected)
  })

  it.each([
    ['let P = "a"\nP += "b"', 2],
    ['let P = "a"\nfunction f() { [P] = x }', 2],
    ['let P = "a"\nfor (P of x);', 2],
    ['if (x) {\n var P = "a" }', 2],
    ['const P = dedent`a`', 1],
    ['const P = process.env.P ?? "a"', 1],
    ['const tone = x ? "a" : "b"\nconst P = `${tone}`', 1],
    ['const L = ["a"]\nL.push(x)\nconst P = L.join()', 2],
    ['const D = { a: "x" }\nD.a = "y"\nconst P = D.a', 2],
    ['const P = "a".replace(/(a+)+$/, "")', 1],
    ['const P = "a".replace("a", () => "b")', 1],
    ['const L = [{ a: "x" }]\nfor (const d of L) d.a = "y"\nconst P = L[0].a', 2],
    ['const P = 1 + 2 + "a"', 1],
    ['a(() => { const P = "a" })\nb(() => { const P = "b" })', 2],
    [
      `const A0 = "a"\n${Array.from({ length: 40 }, (_, i) => `const A${i + 1} = A${i} + A${i}`).join(';')}\nconst P = A40`,
      '[12]',
    ],
  ])('is refused in %j', async (code, line) => {
    expect(await refusal(from('a.js', code))).toMatch(new RegExp(`^a.js:${line}: .*"function"`))
  })

  it('has an expression as a variable named by its text', async () => {
    const files = { 'a.ts': "const P = (items, o) =>\n `${items.join(', ')} ${o.id || 'none'}`" }
    expect(await refusal(load(files, { prompt: 'a.ts#P' }))).toMatch(
      /\(a\.ts:2\).*fields: \{"items.join\(', '\)": your_field\}/,
    )
    const fields = new Map([
      ["items.join(',_')", 'a, b'],
      ["o.id_||_'none'", '7'],
    ])
    expect((await load(files, { prompt: 'a.ts#P' }, fields)).messages[0]?.content).toBe('a, b 7')
  })
})

describe('a Messages call', () => {
  const PYTHON = `MODEL = "claude-haiku-4-5"
SYSTEM = [{"type": "text", "text": "Keep {braces}", "cache_control": {"type": "ephemeral"}}]
SHOTS = [{"role": "user", "content": "Q"}, {"role": "assistant", "content": "A"}]
def build(o, end="."): return f"Order {o['id']}{end}"
async def ask(order):
    options = {"model": MODEL, "max_tokens": 300}
    messages = SHOTS + [{"role": "user", "content": build(order)}]
    try:
        return await client.messages.create(**options, system=SYSTEM, messages=messages, stop_sequences=["END"])
    except Exception:
        return "failed"
`
  const TYPESCRIPT = `const SHOTS = [{ role: 'user', content: 'Q' }, { role: 'assistant', content: 'A' }] as const
function build({ o, end = '.' }: Options) { return \`Order \${o.id}\${end}\` }
export class Bot {
  private model = 'claude-haiku-4-5'
  async ask(order: Order) {
    const system = [{ type: 'text', text: 'Keep {braces}', cache_control: { type: 'ephemeral' } }]
    const content = build({ o: order })
    return this.client.beta.messages.stream({ model: this.model, max_tokens: 3_00, system, stop_sequences: ['END'], messages: [...SHOTS, { role: 'user', content }] })
  }
}`

  it.each([
    ['a.py', PYTHON, 'ask'],
    ['a.ts', TYPESCRIPT, 'Bot.ask'],
  ])('in %s gives its turns, model and token limit', async (file, code, name) => {
    const { prompt, messages, warnings } = await from(file, code, name)
    expect(messages).toEqual([
      {
        role: 'system',
        content: 'Keep {braces}',
        blocks: [{ type: 'text', text: 'Keep {braces}', cache_control: { type: 'ephemeral' } }],
      },
      { role: 'user', content: 'Q' },
      { role: 'assistant', content: 'A' },
      { role: 'user', content: 'Order 7.' },
    ])
    expect(prompt).toMatchObject({ model: 'claude-haiku-4-5', maxTokens: 300, variables: ['order'] })
    expect([prompt.parameters, warnings]).toEqual([{ stop_sequences: ['END'] }, ''])
    const both = await load({ [file]: code }, { prompt: `${file}#${name}`, system: `${file}#${name}` })
    expect(both.messages).toEqual(messages)
  })

  const call = (args) => `def P(task, history):\n  return c.messages.create(${args})`
  const TASK = 'messages=[{"role": "user", "content": task}]'

  it('refuses a model that it cannot read, unless one is set', async () => {
    const files = { 'a.py': call(`model=os.environ["M"], ${TASK}`) }
    expect(await refusal(load(files, { prompt: 'a.py#P' }))).toContain('model is not one fixed value')
    expect((await load(files, { prompt: 'a.py#P', model: 'claude-haiku-4-5' })).warnings).toBe('')
  })

  it.each([
    [call('messages=history'), 'history is not a list of messages'],
    [call('messages=[*history]'), 'history is not a list'],
    [call(`${TASK}, **extra`), 'extra adds values'],
    [call(`${TASK}, system="a" if task else "b"`), 'depends on a condition'],
    [call('messages=[{"role": "user", "content": [task]}]'), 'a block that is not written out'],
    [`${call(TASK)} or c.messages.create(${TASK})`, 'more than one Messages call'],
  ])('is refused in %j', async (code, reason) => {
    expect(await refusal(from('a.py', code))).toMatch(new RegExp(`^a.py:2: .*${reason}.*"function"`))
  })
})

describe('the path', () => {
  const CODE =
    'import os\nN = 1\nSQL = "{task}"\ndef ask(q):\n  note = "x"\n  r = c.messages.create(messages=[])'

  it('with a wrong name lists the names', async () => {
    expect(await refusal(from('a.py', CODE, 'sql'))).toBe(
      'a.py: there is no "sql" in this file. Its names are: SQL, ask, ask.note.',
    )
  })

  it('with no name sends the whole file, and warns', async () => {
    const { messages, warnings } = await load({ 'a.py': CODE }, { prompt: 'a.py' })
    expect(messages[0]?.content).toContain('import os')
    expect(warnings).toMatch(/a\.py#NAME\. Its names are: SQL, ask/)
    expect((await load({ 'a.js': 'Just do {task}' }, { prompt: 'a.js' })).messages).toHaveLength(1)
  })

  it.each(['c#/p.md', 'a.py#P', 'a.py#1/p.md'])('%s may be a file of that name', async (file) => {
    expect(
      (await load({ [file]: '{order.id}', 'a.py': 'P = "no"' }, { prompt: file })).messages[0]?.content,
    ).toBe('7')
  })

  it.each([
    ['a.py', 'P = "a"\ndef f(:', /^a.py:2: this is not valid Python/],
    ['a.js', 'const P = "a"\nconst (', /^a.js:2: the file cannot be parsed/],
  ])('to a broken %s names the line', async (file, code, message) => {
    expect(await refusal(from(file, code))).toMatch(message)
  })

  it('leaves the rest of the file out of the fingerprint', async () => {
    const { prompt } = await from('a.py', 'x = 1\n\nP = f"Do {task}"')
    expect(prompt).toMatchObject({ source: 'Do {task}', place: { file: 'a.py', line: 3 } })
  })
})

describe('an include', () => {
  const including = (main, others = {}) => load({ 'p/main.md': main, ...others }, { prompt: 'p/main.md' })

  it('is relative to its template, and sees the variables around it', async () => {
    const { prompt, messages } = await including(
      '{% for n in [1, 2] %} {%- include "parts/a.md" -%} {% endfor %}{{ task }}{% include "no.md" ignore missing %}{% raw %}{% include "x" %}{% endraw %}',
      { 'p/parts/a.md': '\ufeff{{ n }}{% include "../b.md" %}{\r\n', 'p/b.md': '={{ order.id }}\n' },
    )
    expect(messages[0]?.content).toBe('1=7{2=7{T {x} $&{% include "x" %}')
    expect(prompt.variables).toEqual(['order', 'task'])
    expect(prompt.source).toContain('[include ../b.md]\n={{ order.id }}')
  })

  it('leaves the text of a prompt without one as it is', async () => {
    expect((await including('{{ task }}\n')).prompt.source).toBe('{{ task }}\n')
  })

  it.each([
    ['\n{% include "no.md" %}', '', 'p/main.md:2: there is no file p/no.md'],
    ['{% include name %}', '', 'p/main.md:1: an include must name one file'],
    [
      '{% include "a.md" %}',
      '\n{% include "./main.md" %}',
      'p/a.md:2: the includes form a circle: p/main.md > p/a.md > p/main.md',
    ],
    ['{% include "a.md" %}', '\n\n{{ tsak }}', '{{ tsak }} (p/a.md:3)'],
    ['\n{% include "a.md" %} {{ tsak }}', '1\n2\n3', '{{ tsak }} (p/main.md:2)'],
    ['{% include "a.md" %}', '\n{% nonsense %}', 'p/a.md:2: syntax error'],
  ])('%j with %j is refused', async (main, included, message) => {
    expect(await refusal(including(main, { 'p/a.md': included }))).toContain(message)
  })
})

describe('a value that the source makes', () => {
  it.each([
    ['a.py', 'def P(q):\n  task = wrap(q)\n  return f"Hi {task}"', 'task (line 2)'],
    ['a.py', 'docs = ["a"]\ndef P(task): return f"{docs} {task}"', 'docs (line 1)'],
    ['a.py', 'def P(q):\n  order = find(q)\n  return f"Hi {order.id}"', 'order.id (line 2)'],
    ['a.py', 'def P(q):\n  if q: task = a(q)\n  else: task = b(q)\n  return f"Hi {task}"', 'task (line 2)'],
    ['a.ts', 'const wrap = (n) => `<${n}>`\nconst P = (n) => `Hi ${wrap(n)}`', 'wrap(n) (line 2)'],
  ])('is said not to be under test in %s: %j', async (file, code, named) => {
    const fields = new Map([...FIELDS, [fieldKey('wrap(n)'), 'w']])
    const { warnings } = await load({ [file]: code }, { prompt: `${file}#P` }, fields)
    expect(warnings).toContain(`${named}. That code is not under test`)
  })

  it('is refused as a whole message, unlike a value that is only passed on', async () => {
    const code = (value) =>
      `def P(q):\n  task = ${value}\n  return client.messages.create(messages=[{"role": "user", "content": task}])`
    expect(await refusal(from('a.py', code('WRAP.format(q=q)')))).toMatch(
      /^a\.py:2: task is a whole.*"function"/,
    )
    expect((await from('a.py', code('q["task"]'))).warnings).toBe('')
  })

  it("is a parameter's default when the case has no such field, and shows in the diff", async () => {
    const code = 'S = "Be terse."\ndef P(task="no", system=S): return f"{system} {task}"'
    const { prompt, messages, warnings } = await from('a.py', code)
    expect([messages[0].content, warnings]).toEqual(['Be terse. T {x} $&', ''])
    expect(prompt.display).toContain('Be terse.')
  })
})

describe('a constant that the program fills', () => {
  it.each([
    ['P = "{{name}} ${task}"\nP.strip().format(task=1)', 'P'],
    ['D = {"a": "{{name}} ${task}"}\nD["a"].format(task=1)', 'D.a'],
  ])("is read by Python's rules in %j", async (code, name) => {
    const { messages, warnings } = await from('a.py', code, name)
    expect([messages[0].content, warnings]).toEqual(['{name} $T {x} $&', ''])
  })

  it('gets a warning for ${task}', async () => {
    expect((await from('a.py', 'P = "Do ${task}"')).warnings).toContain('the "$" of ${task} is sent as text')
  })
})

it.each(['', ' ignore missing'])(
  "finds a nested include%s from the top template's folder",
  async (option) => {
    const files = {
      'p/top.j2': '{% include "parts/a.j2" %}',
      'p/parts/a.j2': `A {% include "parts/b.j2"${option} %}`,
      'p/parts/b.j2': 'B',
    }
    expect((await load(files, { prompt: 'p/top.j2' })).messages[0].content).toBe('A B')
  },
)
