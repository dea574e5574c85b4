import { expect, it } from 'vitest'
import { gradedPart, likelyExtract } from '../../src/grade/syntax/extract.js'

const F = '```'

it.each([
  ['answer', 'Hm.\n<answer>\n 42\n</answer> Done.', '42'],
  ['answer', '<answer>1</answer> No: <answer>2</answer>', '2'],
  ['answer', 'I will use <answer> tags. <answer>2</answer>', '2'],
  ['answer', '<answer lang="en">2</answer >', '2'],
  ['answer', '<answer><answer>2</answer></answer>', '<answer>2</answer>'],
  ['answer', '<answer>"</answer>"</answer>', '"</answer>"'],
  ['answer', '<answer>2', undefined],
  ['answer', '<answer>7</answer> I put it in <answer></answer> tags.', '7'],
  ['answer', '<answer>7</answer> As asked: <answer>\n</answer>, <answer> </answer>', '7'],
  ['answer', 'I will use <answer> tags. <answer></answer>', ''],
  ['code-block', `${F}\n7\n${F}\nIt prints nothing:\n${F}\n${F}`, '7'],
  ['answer', '<answers>2</answers>', undefined],
  ['a.b', '<axb>2</axb>', undefined],
  ['code-block', `${F}\n1\n${F}\nBetter:\n${F}json\n2\n${F}\nDone.`, '2'],
  ['code-block', `So:\r\n${F}json\r\n2\r\n${F}\r\n`, '2'],
  ['code-block', `So:\n${F}\`md\n${F}\n2\n${F}\n${F}\``, `${F}\n2\n${F}`],
  ['code-block', `So:\n~~~\n2\n~~~`, '2'],
  ['code-block', `1. Run:\n   ${F}py\n   if a:\n     b\n   c\n   ${F}`, 'if a:\n  b\nc'],
  ['code-block', `${F}json\n2${F}`, '2'],
  ['code-block', `So:\n${F}json\n2`, undefined],
  ['code-block', `Here: ${F}json\n2\n${F}`, '2'],
  ['code-block', `Old: ${F}json\n1\n${F}\nNew:\n${F}json\n2\n${F}`, '2'],
  ['code-block', `- ${F}py\n  a\n  b\n  ${F}`, 'a\nb'],
  ['code-block', `I will use ${F}json\n${F}json\n2\n${F}`, '2'],
  ['code-block', `A fence is ${F}\n${F}\n2\n${F}`, '2'],
])('extract: %s of %j', (extract, reply, part) => {
  expect(gradedPart(reply, { extract })?.code).toBe(part)
})

it('a fence inside the tags is removed only under allow-fences', () => {
  const reply = `<answer>\n${F}\n2\n${F}\n</answer>`
  expect(gradedPart(reply, { extract: 'answer', allowFences: true }).code).toBe('2')
  expect(gradedPart(reply, { extract: 'answer' }).code).toContain(F)
})

it.each([
  ['<thinking>Hm</thinking><sql>SELECT 1</sql>', 'sql'],
  [`Here:\n${F}xml\n<a>1</a>\n${F}`, 'code-block'],
  [`Here:\n<answer>\n${F}\n1\n${F}\n</answer>`, 'answer'],
  ['Here is 1 < 2.', undefined],
])('the likely extract of %j', (reply, extract) => {
  expect(likelyExtract(reply)).toBe(extract)
})
