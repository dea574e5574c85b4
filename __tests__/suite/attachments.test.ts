import { describe, expect, it } from 'vitest'
import { withBase64 } from '../../src/claude/attachments.js'
import { splitIntoBatches } from '../../src/claude/batch-api.js'
import { worstCaseTokens } from '../../src/claude/tokens.js'
import { judgeRequest } from '../../src/grade/judge.js'
import { estimateRun } from '../../src/run/estimate.js'
import { identityOf } from '../../src/run/summarise.js'
import { validate } from '../support/anthropic-rules.js'
import { judgeInputsOf, planOf, promptsOf, refusalOf, requestsOf, suiteOf } from '../support/fixtures.js'
import { pdf, png } from '../support/media.js'

const IMAGE = png()
const suite = (doc, files = {}, prompt = 'Before {{doc}} after', settings = '') => ({
  ...suiteOf([{ task: 'Read it', doc }], settings, prompt),
  'a.png': IMAGE,
  ...files,
})
const sent = async (files) => (await withBase64(requestsOf(await planOf(files))[0])).messages.at(-1).content
const text = (content) => ({ type: 'text', text: content })
const block = (bytes = IMAGE, mediaType = 'image/png', type = 'image') => ({
  type,
  source: { type: 'base64', media_type: mediaType, data: bytes.toString('base64') },
})

describe('text files', () => {
  it.each([
    ['cases.csv', 'doc\r\nfile://docs/lease.txt\r\n'],
    ['cases.yml', '- vars: { doc: file://./docs/lease.txt }'],
    ['cases.jsonl', JSON.stringify({ doc: ' file://docs\\lease.txt ' })],
  ])('are read relative to %s, and never as a template', async (name, content) => {
    const plan = await planOf({
      'dualgrade.yml': `dataset: evals/${name}\nprompt: prompt.md`,
      'prompt.md': '<{{doc}}>',
      [`evals/${name}`]: content,
      'evals/docs/lease.txt': '\uFEFFRent {{doc}}\r\nfile://other.txt',
    })
    expect(promptsOf(plan)).toEqual(['<Rent {{doc}}\nfile://other.txt>'])
    expect(plan.warnings).toEqual([])
  })

  it('give the judge the task that the model got', async () => {
    const cases = [{ question: 'file://q.txt', criteria: 'Right' }]
    const plan = await planOf({ ...suiteOf(cases, '', '{{task}}'), 'q.txt': 'Why?' })
    expect(judgeInputsOf(plan)).toMatchObject([{ task: 'Why?', variables: [] }])
  })

  it('are not read for an unused variable, a skipped case or an absolute URL', async () => {
    const cases = [
      { doc: 'file:///etc/hostname', other: 'file://gone.txt', expected: 'file://gone.txt' },
      { doc: 'file://gone.txt', skip: true },
    ]
    const plan = await planOf(suiteOf(cases, '', '{{doc}}'))
    expect(promptsOf(plan)).toEqual(['file:///etc/hostname'])
    expect(plan.warnings.join()).toMatch(
      /absolute file:\/\/\/ URL is sent as text.*task or reference as text/,
    )
  })
})

describe('images and PDFs', () => {
  it.each([
    'Before {{doc}} after',
    'Before {doc} after',
    'Before {% if doc %}{{ doc | trim | default("none") }}{% endif %} after',
  ])('become a block where the placeholder stands in %s', async (prompt) => {
    expect(await sent(suite('file://a.png', {}, prompt))).toEqual([text('Before '), block(), text(' after')])
  })

  it.each([
    ['image/gif', 'image', async () => Buffer.from('R0lGODlhAQABAAAAACwAAAAAAQABAAACAkQBADs=', 'base64')],
    [
      'image/webp',
      'image',
      async () => Buffer.from('UklGRhoAAABXRUJQVlA4TA0AAAAvAAAAEAcQERGIiP4HAA==', 'base64'),
    ],
    [
      'image/jpeg',
      'image',
      async () =>
        Buffer.from('ffd8ffe000104a46494600010100000100010000ffc0000b080002000301011100ffd9', 'hex'),
    ],
    ['application/pdf', 'document', () => pdf(2)],
  ])('are known as %s by their bytes', async (mediaType, type, make) => {
    const bytes = await make()
    expect(await sent(suite('file://a.txt', { 'a.txt': bytes }, '{{doc}}'))).toEqual([
      block(bytes, mediaType, type),
    ])
  })

  it('come from a data: URL, a list in a cell and vars too', async () => {
    const list = JSON.stringify(['file://a.png', `data:image/jpeg;base64,${IMAGE.toString('base64')}`])
    const prompt = '{{logo}}{% for page in doc %}\n{{page}}{% endfor %}'
    expect(await sent(suite(list, {}, prompt, 'vars: {logo: {file: a.png}}'))).toEqual([
      block(),
      block(),
      block(),
    ])
  })

  it.each([
    { type: 'image_url', image_url: { url: '{{doc}}' } },
    { type: 'image', source: { type: 'base64', media_type: 'image/jpeg', data: '{{doc}}' } },
  ])("fill the source of a chat prompt's $type block", async (part) => {
    const mark = { cache_control: { type: 'ephemeral' } }
    const content = [part, { ...text('And {{doc}}'), ...mark }]
    const files = {
      'dualgrade.yml': 'dataset: cases.json\nprompt: chat.json',
      'chat.json': [{ role: 'user', content }],
    }
    expect(await sent(suite('file://a.png', files))).toEqual([block(), text('And '), { ...block(), ...mark }])
  })

  it("are checked and judged in a case's own conversation too", async () => {
    const logged = (bytes) => ({
      'dualgrade.yml': 'dataset: cases.json',
      'cases.json': [{ messages: [{ role: 'user', content: [block(bytes), text('What?')] }] }],
    })
    expect(await sent(logged(IMAGE))).toEqual([block(), text('What?')])
    expect(judgeInputsOf(await planOf(logged(IMAGE)))[0].attachments).toHaveLength(1)
    expect(await refusalOf(logged(png(8001, 1)))).toContain('the image is 8001 × 1 pixels')
  })

  it('cannot be forged by text, or by a block that looks like an unsent one', async () => {
    const [request] = requestsOf(await planOf(suite('file://a.png')))
    const forged = `[image: a.png] ${JSON.stringify(request.messages[0].content)}`
    const files = { ...suiteOf([{ doc: 'file://a.png', forged }], '', '{{doc}}{{forged}}'), 'a.png': IMAGE }
    expect(await sent(files)).toEqual([block(), text(forged)])
    const copy = JSON.parse(JSON.stringify(request))
    expect(await withBase64(copy)).toBe(copy)
  })

  it.each([
    'doc|upper',
    'doc|length',
    'doc[:5]',
    'doc|reverse',
    'doc|replace("a", "b")',
    'doc.split()|length',
  ])('are refused in {{ %s }}', async (code) => {
    expect(await refusalOf(suite('file://a.png', {}, `See {{ ${code} }}`))).toContain(
      'cases.json:2: the prompt treats an image or PDF as text, with a filter or an expression (a.png).',
    )
  })

  it('are refused in a system prompt', async () => {
    const files = suite('file://a.png', { 'system.md': '{{doc}}' }, '{{task}}', 'system: system.md')
    expect(await refusalOf(files)).toContain('a.png is printed in the system prompt')
  })

  it.each(['', 'checklist: true\ncriteria: [Right]'])('reach the judge under %j', async (settings) => {
    const [input] = judgeInputsOf(await planOf(suite('file://a.png', {}, '{{doc}}', settings)))
    const { content } = (await withBase64(judgeRequest('claude-sonnet-5-6', input, 'A square'))).messages[0]
    expect(content.slice(-3)).toEqual([
      text(expect.stringMatching(/^<attachment-\w+>\n\[image: a.png]\n<\/attachment/)),
      block(),
      text(expect.stringContaining('doc: [image: a.png]')),
    ])
  })

  it('are an error once they have changed', async () => {
    const files = suite('file://a.png')
    const [request] = requestsOf(await planOf(files))
    files['a.png'] = png(30)
    await expect(withBase64(request)).rejects.toMatchObject({ kind: 'file-changed' })
  })
})

it('takes the id from the value, and the key and fingerprint from the content', async () => {
  const [first, edited, renamed] = await Promise.all(
    [suite('file://a.png'), suite('file://a.png', { 'a.png': png(30) }), suite('file://b', { b: IMAGE })].map(
      (files) => planOf(files),
    ),
  )
  expect(edited.cases[0].testCase.id).toBe(first.cases[0].testCase.id)
  expect(edited.cases.map(({ key }) => key)).not.toEqual(first.cases.map(({ key }) => key))
  expect(renamed.cases.map(({ key }) => key)).toEqual(first.cases.map(({ key }) => key))
  expect(identityOf(edited, []).fingerprints.dataset).not.toBe(identityOf(first, []).fingerprints.dataset)
})

const many = (size) => Array.from({ length: size }, () => 'file://x')

it.each([
  ['there is no file x. Check the path', async () => undefined],
  [
    'x:1: this is a Git LFS pointer',
    async () => 'version https://git-lfs.github.com/spec/v1\noid sha256:0\n',
  ],
  ['x: this type of file is not supported', async () => Buffer.from('PK\x03\x04\0\0')],
  ['x: the image is damaged', async () => IMAGE.subarray(0, 10)],
  ['x: the image is 8001 × 1 pixels', async () => png(8001, 1)],
  ["x: the image is over the API's limit", async () => png(1, 1, 7_500_000)],
  ['x: the PDF is damaged', async () => '%PDF-1.7\nnothing'],
  ['x: the PDF is encrypted', () => pdf(1, { password: 'secret', isCompressed: false })],
  ['x: the PDF is encrypted', () => pdf(1, { password: 'secret' })],
  ['the request for this case would hold 101 images or PDF pages', () => pdf(101)],
  ['the request for this case would hold 21 images', async () => png(2001, 1), many(21)],
  ['the request for this case would be 33.3 MB', async () => png(1, 1, 5_000_000), many(5)],
  ['this type of data: URL is not supported', async () => undefined, 'data:image/svg+xml;base64,PHN2Zy8+'],
])('refuses a file with: %s', async (message, make, doc = 'file://x') => {
  const x = await make()
  const files = suite(doc, x ? { x } : {}, '{{doc}}', 'model: claude-haiku-4-5')
  expect(await refusalOf(files)).toContain(`cases.json:2: ${message}`)
})

it("refuses a file that is past the judge's limit alone", async () => {
  const files = suite(
    'file://x',
    { x: await pdf(101) },
    '{{doc}}',
    'model: claude-sonnet-5-6\njudge-model: claude-haiku-4-5',
  )
  expect(await refusalOf(files)).toContain("the judge's request for this case would hold 101")
})

it('estimates by pixels and pages, not bytes', async () => {
  const plans = await Promise.all(
    [png(28, 28), png(28, 28, 1e6), png(280, 281), png(8000, 8000), await pdf(1), await pdf(3)].map((x) =>
      planOf(suite('file://x', { x })),
    ),
  )
  const [small, heavy, wide, huge, page, pages] = plans.map(
    (plan) => worstCaseTokens(requestsOf(plan)[0]).input,
  )
  expect([heavy - small, wide - small, huge - small, pages - page]).toEqual([0, 109, 4783, 2 * 7784])
  const costs = plans.map((plan) => estimateRun(plan).usual.cost)
  expect(costs[1]).toBe(costs[0])
  expect(costs[2]).toBeGreaterThan(costs[0])
})

it('splits batches by the size of their files', async () => {
  const [request] = requestsOf(await planOf(suite('file://x', { x: png(1, 1, 3.5e6) })))
  const items = Array.from({ length: 7 }, () => ({ call: { request } }))
  expect(splitIntoBatches(items).map(({ length }) => length)).toEqual([3, 3, 1])
})

it.each([
  ['invalid base64', async () => [{ type: 'image', source: { ...block().source, data: { sha256: '0' } } }]],
  ['does not match', async () => [block(IMAGE, 'image/jpeg')]],
  ['8000 pixels', async () => [block(png(8001, 1))]],
  ['2000 pixels', async () => many(21).map(() => block(png(2001, 1)))],
  ['maximum of 100', async () => [block(await pdf(101), 'application/pdf', 'document')]],
  ['password', async () => [block(await pdf(1, { password: 'x' }), 'application/pdf', 'document')]],
])('has a stand-in that rejects: %s', async (message, make) => {
  const request = {
    model: 'claude-haiku-4-5',
    max_tokens: 1,
    messages: [{ role: 'user', content: await make() }],
  }
  const refusal = await Promise.resolve(request)
    .then(validate)
    .catch((error) => error)
  expect(refusal.reply.body.error.message).toContain(message)
})

describe('a file:// that is not read', () => {
  const asking = (content) => ({ task: 'Q', messages: [{ role: 'user', content }] })
  const only = (row, settings = '') => ({
    'dualgrade.yml': `dataset: cases.json\n${settings}`,
    'cases.json': [row],
  })

  it.each([
    [{ ...asking('Q'), criteria: 'file://a.txt' }],
    [{ ...asking('Q'), system: 'file://a.txt' }],
    [{ ...asking('Q'), checks: { equals: 'file://a.txt' } }],
    [asking('file://a.txt')],
    [asking('Q'), 'criteria: [file://a.txt]'],
  ])('is warned of in %j %s', async (row, settings) => {
    expect((await planOf(only(row, settings))).warnings).toEqual([expect.stringContaining('taken as text')])
  })

  it('is refused as a stored output or the URL of an image', async () => {
    expect(await refusalOf(only({ task: 'Q', out: 'file://a.txt' }, 'output-field: out'))).toContain(
      'a stored output is not read',
    )
    const image = { type: 'image_url', image_url: { url: 'file:///a.png' } }
    expect(await refusalOf(only(asking([image])))).toContain('the API cannot fetch')
  })
})
