// A prompt that is read from source is sent as it ships. What is not sent is refused, or a change to it is unmeasured.
import { describe, expect, it } from 'vitest'
import { loadSnapshot } from '../../src/candidate/snapshot.js'
import { unsentChanges } from '../../src/run/changes.js'
import { loadConfig } from '../../src/settings/project.js'
import { jsonCases, memoryFiles, planOf, refusalOf } from '../support/fixtures.js'
import { grade, GREEN, RED } from '../support/verdicts.js'

const suite = (code, settings = '', file = 'app/a.py') => ({
  'dualgrade.yml': `dataset: cases.json\nprompt: ${file}#ask\n${settings}`,
  'cases.json': jsonCases(6, () => ({ report: 'R' })),
  [file]: code,
})
const call = ({
  top = '',
  body = '',
  model = '"claude-sonnet-5"',
  args = '',
  text = 'Do {task}',
} = {}) => `${top}
def ask(raw):
    ${body}
    return client.messages.create(model=${model}, max_tokens=300, messages=[{"role": "user", "content": f"${text}"}], ${args})
`
const requestOf = async (files) => {
  const { candidate, cases } = await planOf(files)
  return candidate.forecast(cases[0].testCase).request
}

describe('a fixed argument', () => {
  it.each([
    ['', 'stop_sequences=["}"]', 'stop_sequences: unset → ["}"]', (sent) => sent.stop_sequences],
    ['', 'thinking={"type": "disabled"}', 'thinking: unset → {"type":"disabled"}', (sent) => sent.thinking],
    [
      'output_config={"effort": "high"}',
      'output_config={"effort": "low"}',
      'effort: high → low',
      (sent) => sent.output_config.effort === 'low',
    ],
  ])('is measured when %j becomes %j', async (before, after, change, isWorse) => {
    const script = { model: (_, request) => (isWorse(request) ? '"worse"' : '"good"') }
    const results = await grade(suite(call({ args: before })), suite(call({ args: after })), { script })
    expect(results).toMatchObject({ ...RED, changes: [change] })
  })

  it('that the API rejects is not green', async () => {
    const results = await grade(...[0, 1].map((value) => suite(call({ args: `temperature=${value}` }))))
    expect(results).toMatchObject({ status: 'incomplete', changes: ['temperature: 0 → 1'] })
    expect(results.warnings.join()).toMatch(/temperature is sent as written.*"function"/)
  })

  it('is the only addition to the request', async () => {
    const plain = '{"model":"claude-sonnet-5","max_tokens":300,"messages":[{"role":"user","content":"Do'
    expect(JSON.stringify(await requestOf(suite(call({ args: 'stream=True, timeout=t' }))))).toContain(plain)
    const format = { type: 'json_schema', schema: { type: 'object' } }
    const args = `output_config=${JSON.stringify({ effort: 'low', format })}`
    expect((await requestOf(suite(call({ args }), 'effort: high'))).output_config).toEqual({
      effort: 'high',
      format,
    })
  })
})

describe('a change to what is not sent', () => {
  const BASE = suite(call({ body: 'task = raw.strip()' }))
  const CUT = { body: 'task = raw.strip()[:5]' }

  it('is unmeasured, and the rest is still compared', async () => {
    const results = await grade(BASE, suite(call(CUT)))
    expect(results).toMatchObject({
      status: 'incomplete',
      comparison: { delta: 0 },
      reason_kinds: ['unmeasured'],
      changes: ['the code for task'],
    })
    expect(results.reasons[0]).toMatch(/the code for task.*"function"/)
    expect(results.comment).not.toContain('No change')

    const accepted = { 'dualgrade-accepted.yml': '- {reason: Shorter., unmeasured: true}' }
    const worse = { ...suite(call({ ...CUT, text: 'Carelessly do {task}' })), ...accepted }
    const red = await grade(BASE, worse, { inputs: { allowAccept: true } })
    expect(red).toMatchObject({ ...RED, note_kinds: ['partly-compared'] })
  })

  it('is not a comment, a layout or other code', async () => {
    const edited = call({
      top: 'def other(): pass',
      body: 'print(raw)\n    task = (raw\n  .strip( ))  # Tidy',
    })
    expect(await grade(BASE, suite(edited))).toMatchObject({ ...GREEN, changes: [] })
  })

  async function changesOf(...trees) {
    const [base, head] = await Promise.all(
      trees.map(memoryFiles).map(async (files) => loadSnapshot(files, await loadConfig(files, {}))),
    )
    return unsentChanges({ base, head })
  }
  /** `«a|b»` is a at the base, and b in the pull request. */
  const versions = (code, settings = '', file?) =>
    ['$1', '$2'].map((side) =>
      suite(...[code, settings].map((text) => text.replace(/«(.*?)\|(.*?)»/gs, side)), file),
    )
  const script = (body) => `function ask(raw) { ${body}; return \`Do \${task}\` }`

  it.each([
    [call({ model: '"claude-«sonnet|opus»-5"' }), 'model: claude-sonnet-5', "the call's model"],
    [call({ top: 'M = env("M", "«a|b»")', model: 'M' }), 'model: claude-sonnet-5', "the call's model"],
    [call().replace('300', '«300|30»'), 'max-tokens: 300', "the call's max_tokens"],
    [call({ args: 'output_config={"effort": "«high|low»"}' }), 'effort: max', "the call's effort"],
    [
      call({ top: 'S = "s"', args: 'system="«a|b»" if raw else "c"' }),
      'system: app/a.py#S',
      "the call's system",
    ],
    [call({ text: '{raw[:«10000|10»]}' }), '', 'the code for raw[:10]'],
    [call({ body: 'task = raw[«:5|5:»]' }), '', 'the code for task'],
    [call({ top: 'N = «9|5»\ndef cut(t): return t[:N]', body: 'task = cut(raw)' }), '', 'the code for task'],
    [call({ body: 'task = a(raw)\n    if len(raw) «<|>» 9: task = b(raw)' }), '', 'the code for task'],
    [call({ body: 'task = find(raw)«|; task.reverse()»' }), '', 'the code for task'],
    [call({ body: '«|raw["a"] = ""»', text: '{raw.a}' }), '', 'the code for raw.a'],
    ['def b(t): return f"Do {t.a}"\ndef ask(raw):\n  x = raw[:«9|5»]\n  return b(x)', '', 'the code for x.a'],
    [
      'def ask(raw):\n  for task in raw[:«9|5»]:\n    client.messages.create(messages=[{"role": "user", "content": f"Do {task}"}])',
      '',
      'the code for task',
    ],
    [script('const task = raw.replace(/«a|b»+/, "")'), '', 'the code for task', 'a.ts'],
    [script('const { «a|b»: task } = raw'), '', 'the code for task', 'a.ts'],
    [script('const task = f(raw.a «-|/» 2)'), '', 'the code for task', 'a.ts'],
  ])('is noticed in %j', async (code, settings, name, file?) => {
    expect((await changesOf(...versions(code, settings, file)))[0]).toBe(name)
  })

  it.each([
    [call({ model: '"claude-«sonnet|opus»-5"' }), 'model: claude-«sonnet|opus»-5'],
    [call(), '«|model: claude-opus-5»'],
    [call({ top: 'S = "«a|b»"', args: 'system=S' }), 'system: app/a.py#S'],
    [call({ top: 'from p import S«|, T»\nP = "«a|b»"', args: 'system=S' }), 'system: app/a.py#P'],
    [
      call({ top: 'def cut(t):\n  «|"Cuts."»\n  «a|b» = t[:5]\n  return «a|b»', body: 'task = cut(raw)' }),
      '',
    ],
    [call({ body: 'task«|: str» = f(raw, «"a"|\'a\'»)', text: '«Do|Now do» {task}«| {raw}»' }), ''],
    [
      'def ask(raw):\n  for task in raw:\n    «|log(task)»\n    client.messages.create(messages=[{"role": "user", "content": f"«A|B» {task}"}])',
      '',
    ],
    [script('const { task«|, user» } = raw /* «a|b» */'), '', 'a.ts'],
    [script('«let|const» task«|: string» = f(«"a"|\'a\',»)'), '', 'a.ts'],
  ])('is not found in %j', async (code, settings, file?) => {
    expect(await changesOf(...versions(code, settings, file))).toEqual([])
  })
})

describe('the reader', () => {
  const js = (top, args, options = '') =>
    `${top}\nconst ask = (task) => c.messages.create({ ${args}, messages: [{ role: 'user', content: task }] }${options})`

  it.each([
    [call({ args: 'thinking=choose(raw)' }), "the call's thinking is not one fixed value"],
    [call({ args: 'tools=load()' }), 'Set "tools"'],
    [call({ args: 'betas=["x"]' }), 'betas is applied by your SDK'],
    [js('', 'max_tokens: 9', ', { headers }'), 'headers is applied by your SDK', 'a.js'],
    [call().replace('}],', '}, {"role": "assistant", "content": "["}],'), "ends with the assistant's turn"],
    [call({ top: 'from prompts import SYSTEM', args: 'system=SYSTEM' }), '"system: prompts.py#SYSTEM"'],
    [
      call({ top: 'from . import prompts', body: 's = prompts.S', args: 'system=s' }),
      '"system: app/prompts.py#S"',
    ],
    [call({ top: 'from prompts import *', args: 'system=S' }), '"system: prompts.py#S"'],
    [call({ top: 'from prompts import report', text: '{report} {task}' }), 'report comes from another file'],
    [js("import { A as S } from './p.js'", 'system: S'), '"system: app/p.ts#A"', 'app/a.ts'],
    [js("const { S } = require('./p')", 'system: S'), '"system: p.js#S"', 'a.js'],
    [call({ top: 'from config import MODEL', model: 'MODEL' }), 'Set "model"'],
    [call({ model: '"cluade-sonnet-5"' }), 'cluade-sonnet-5, is not a Claude model'],
    ['export const ask = `${task} Use {report}`', '{report} names a field', 'a.js'],
    ['const ask = `${task} Use <r>`\nsend(ask.replace("<r>", r))', 'is filled again by replace()', 'a.js'],
    ["const ask = '{task} {task}'\nsend(ask.trim().replace('{task}', t))", 'fills only the first', 'a.js'],
    ['def ask(task):\n  save(llm.invoke(task))\n  return f"Saved {task}"', 'may send another prompt'],
    ['def go(t): llm.invoke(t)\ndef ask(task):\n  go(task)\n  return f"Saved {task}"', 'go() may send'],
    ['def ask(task):\n  try: return llm(task)\n  except E: return ""', 'no Messages call was found in ask'],
  ])('refuses %j', async (code, reason, file?) => {
    const message = await refusalOf(suite(code, '', file))
    expect(message).toContain(reason)
    expect(message).toContain('"function"')
  })

  it.each([
    [call({ top: 'from config import MODEL', model: 'MODEL' }), 'model: claude-sonnet-5'],
    [call({ top: 'from flask import request', body: 'task = request.json["q"]' }), ''],
    [call({ text: 'Do {task} {{report}}' }), ''],
    [js('', 'thinking: undefined', ', { signal }'), '', 'a.js'],
    ["const ask = '{task} {task}'\nask.replaceAll('{task}', t)\nask.replace(/{task}/g, t)", '', 'a.js'],
    [
      'def check(t):\n  if not ok(t): raise ValueError(t)\ndef ask(task):\n  check(task)\n  logger.info(task)\n  return f"GET /{{id}} {task}"',
      '',
    ],
  ])('still reads %j', async (code, settings, file?) => {
    expect((await requestOf(suite(code, settings, file))).messages).toHaveLength(1)
  })
})
