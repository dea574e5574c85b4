import markdownIt from 'markdown-it'
import { describe, expect, it } from 'vitest'
import { COMMENT_BYTES, renderMarkdown, SUMMARY_BYTES } from '../../src/report/markdown.js'
import { baselineOf, hostileResults, resultsOf } from '../support/results.js'

const commentOn = async (rows, options) =>
  renderMarkdown(await resultsOf(rows, options), { bytes: COMMENT_BYTES })
const idsIn = (comment) => [...comment.matchAll(/^\| \S+&nbsp;`(.*?)`/gm)].map(([, id]) => id)

it('lists errors, then regressed cases, then the lowest scores', async () => {
  const comment = await commentOn([{ judge: 10 }, { judge: 2 }, { judge: 8 }, { error: 'Down.' }], {
    baseline: baselineOf([10, 6, 10]),
  })
  expect(idsIn(comment)).toEqual(['case-3', 'case-2', 'case-1', 'case-0'])
})

it('marks a case that passes only sometimes, and says when the score is within noise', async () => {
  const comment = await commentOn([{ id: 'a' }, { id: 'a', syntax: 0 }, { id: 'b' }, { id: 'b' }])
  expect(comment).toContain('`a` _passes 1 of 2_ | json | 9 | 5 | **7.0** |')
  expect(comment).toContain('within noise of the threshold')
  expect(comment).not.toContain('another run could score quite differently')
})

it.each([
  ['fenced', undefined, '2 cases came back in Markdown fences'],
  ['truncated', undefined, 'Raise max-tokens'],
  ['not-only-code', 'Solve: {{task}}', 'Put {{format}} in the prompt'],
])('gives the fix for failures that are all %s', async (kind, prompt, fix) => {
  const row = { syntax: 0, problem: { kind, message: 'Wrong.' } }
  expect(await commentOn([row, row], { prompt })).toContain(fix)
})

it.each([COMMENT_BYTES, SUMMARY_BYTES])(
  'fits 5,000 cases into %i bytes, worst first, and says what it left out',
  async (bytes) => {
    const rows = Array.from({ length: 5000 }, (_, index) => ({
      judge: index === 4999 ? 1 : 5,
      why: '理由'.repeat(200),
      output: '😀'.repeat(2000),
      tags: [`tag-${index}`],
    }))
    const text = renderMarkdown(await resultsOf(rows), { bytes })
    expect(Buffer.byteLength(text)).toBeLessThanOrEqual(bytes)
    expect(idsIn(text)[0]).toBe('case-4999')
    expect(text).toContain(
      `Left out to fit: ${(5000 - idsIn(text).length).toLocaleString('en')} cases from the table`,
    )
  },
)

describe('hostile text', async () => {
  const html = markdownIt({ html: true, linkify: true }).render(
    renderMarkdown(await hostileResults(), { bytes: COMMENT_BYTES }),
  )
  const outsideFences = html.replace(/<pre>.*?<\/pre>/gs, '')

  it('adds no element, link or comment', () => {
    const tags = new Set([...html.matchAll(/<([\w!]+)/g)].map(([, tag]) => tag))
    expect([...tags].toSorted().join(' ')).toBe(
      'br code details em h3 li p pre strong summary table tbody td th thead tr ul',
    )
    expect(html.match(/<\/details>/g)).toHaveLength(html.match(/<details>/g).length)
  })

  it('mentions nobody, and leaves the table whole', () => {
    expect(outsideFences).toContain('octocat')
    expect(outsideFences).not.toMatch(/@octocat|#12\b/)
    expect(outsideFences.match(/<td style="text-align:right"><strong>/g)).toHaveLength(3)
  })
})
