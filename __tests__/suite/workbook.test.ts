import { randomBytes } from 'node:crypto'
import { zipSync } from 'fflate'
import { expect, it } from 'vitest'
import { appendRows } from '../../src/generate/append.js'
import { planOf, promptsOf, refusalOf } from '../support/fixtures.js'

const relations = (...targets) =>
  `<Relationships>${targets.map(([type, target]) => `<Relationship Id="${target}" Type="http://example.com/${type}" Target="${target}"/>`).join('')}</Relationships>`
const text = (value) => `<c t="inlineStr"><is><t>${value}</t></is></c>`
const row = (...cells) => `<row>${cells.join('')}</row>`

/** Style 1 has the number format `pattern`, which is a built-in one if it is a number. */
function workbook(
  rows,
  { pattern = 0 as string | number, strings = '', before = '', after = '', merges = '', isBare = false } = {},
) {
  const isCustom = typeof pattern === 'string'
  const parts = {
    '_rels/.rels': relations(['officeDocument', 'xl/workbook.xml']),
    'xl/_rels/workbook.xml.rels': relations(
      ['worksheet', '/xl/s.xml'],
      ...(isBare
        ? []
        : [
            ['styles', 'f.xml'],
            ['sharedStrings', 't.xml'],
          ]),
    ),
    'xl/workbook.xml': `<workbook>${before}<sheet name="Cases" r:id="/xl/s.xml"/>${after}</workbook>`,
    'xl/s.xml': `<worksheet><sheetData>${row(text('task'), text('value'))}${rows}</sheetData>${merges}</worksheet>`,
    'xl/t.xml': `<sst>${strings}</sst>`,
    'xl/f.xml': `<styleSheet><numFmts><numFmt numFmtId="164" formatCode="${pattern}"/></numFmts><cellXfs><xf/><xf numFmtId="${isCustom ? 164 : pattern}"/></cellXfs></styleSheet>`,
  }
  return Buffer.from(
    zipSync(Object.fromEntries(Object.entries(parts).map(([name, xml]) => [name, Buffer.from(xml)]))),
  )
}
const suite = (bytes) => ({
  'dualgrade.yml': 'dataset: a.xlsx\nprompt: prompt.md',
  'prompt.md': '{{task}}={{value}}',
  'a.xlsx': bytes,
})
const styled = (value) => `<c s="1"><v>${value}</v></c>`

it.each([
  [styled(0.30000000000000004), {}, '0.3'],
  [styled(123456789012345), {}, '123456789012345'],
  [styled(7), { pattern: '000' }, '007'],
  [styled(0.125), { pattern: 10 }, '12.50%'],
  [styled(1234.5), { pattern: '&quot;$&quot;#,##0.00_)' }, '$1,234.50'],
  [styled(45352), { pattern: 14 }, '3/1/2024'],
  [styled(45352.75), { pattern: 'yyyy-mm-dd hh:mm' }, '2024-03-01 18:00'],
  [styled(43890), { pattern: 'd mmm yyyy', before: '<workbookPr date1904="1"/>' }, '1 Mar 2024'],
  ['<c s="1" t="d"><v>2024-03-01T00:00:00Z</v></c>', { pattern: 'dd.mm.yy' }, '01.03.24'],
  ['<c t="b"><v>1</v></c>', {}, 'TRUE'],
  ['<c><f>2*3</f><v>6</v></c>', {}, '6'],
  ['<c t="str"><f>""</f><v></v></c>', {}, ''],
  [text('a &lt; b_x000D_\n&#128512; _x005F_x0041_'), {}, 'a < b\n😀 _x0041_'],
  [
    '<c t="s"><v>1</v></c>',
    {
      strings:
        '<si><t/></si><si><r><t>Very</t></r><r><rPr><b/></rPr><t> </t></r><r><t>bold</t></r><rPh><t>x</t></rPh></si>',
    },
    'Very bold',
  ],
])('reads %s with %j as it is displayed', async (cell, options, shown) => {
  expect(promptsOf(await planOf(suite(workbook(row(text('a'), cell), options))))).toEqual([`a=${shown}`])
})

it('reads a workbook with no shared strings or styles, as libraries write it', async () => {
  const bytes = workbook(row(text('a'), '<c><v>1</v></c>'), { isBare: true })
  expect(promptsOf(await planOf(suite(bytes)))).toEqual(['a=1'])
})

it('places cells by their address, and repeats one that is merged over rows', async () => {
  const rows = `<row r="4">${text('a')}<c r="B4"><v>1</v></c></row><row r="5"><c r="B5"><v>2</v></c></row>`
  const plan = await planOf(suite(workbook(rows, { merges: '<mergeCell ref="A4:A5"/>' })))
  expect(promptsOf(plan)).toEqual(['a=1', 'a=2'])
  expect(plan.cases.map(({ testCase }) => testCase.place.line)).toEqual([4, 5])
})

it('loops over a list in a cell', async () => {
  const files = {
    ...suite(workbook(row(text('a'), text('["b", "c"]')))),
    'prompt.md': '{{ value | join("+") }}',
  }
  expect(promptsOf(await planOf(files))).toEqual(['b+c'])
})

it('names other sheets, hidden rows and errors', async () => {
  const rows = `<row hidden="1">${text('a')}<c r="B2" t="e"><v>#N/A</v></c></row>`
  const sheets = { before: '<sheet name="Lists" state="hidden"/>', after: '<sheet name="More"/>' }
  expect((await planOf(suite(workbook(rows, sheets)))).warnings).toEqual([
    'a.xlsx: only the first sheet, "Cases", is read, and not "More".',
    expect.stringContaining('row 2 is hidden'),
    expect.stringContaining('B2 (#N/A)'),
  ])
})

function statingSize(size) {
  // Random text, as a size that the packed part could not reach is refused as damage.
  const bytes = workbook(row(text(randomBytes(150_000).toString('hex'))))
  // The size stands 22 bytes before the name, in the directory at the end.
  bytes.writeUInt32LE(size, bytes.lastIndexOf('xl/s.xml') - 22)
  return bytes
}
const manyCopies = () =>
  workbook(row('<c t="s"><v>0</v></c>').repeat(1100), { strings: `<si><t>${'a'.repeat(100_000)}</t></si>` })

it.each([
  [
    'a.xlsx:2: the formula in B2 has no saved value',
    () => workbook(row(text('a'), '<c r="B2"><f>1+1</f><v/></c>')),
  ],
  ['a.xlsx is over the limit of 100 MiB once unpacked', () => statingSize(110_000_000)],
  ['a.xlsx is over the limit of 100 MiB once unpacked', manyCopies],
  ['a.xlsx: this cannot be read as a workbook', () => statingSize(150)],
  ['a.xlsx: this cannot be read as a workbook', () => Buffer.from('task\na')],
  ['Git LFS pointer', () => Buffer.from('version https://git-lfs.github.com/spec/v1\n')],
])('refuses with "%s"', async (message, bytes) => {
  expect(await refusalOf(suite(bytes()))).toContain(message)
})

it('says why generate cannot add to it', () => {
  const context = { file: 'a.xlsx', knownFields: new Set<string>(), warn() {} }
  expect(() => appendRows(workbook(''), [], context)).toThrow('dataset: [a.xlsx, more-cases.yml]')
})
