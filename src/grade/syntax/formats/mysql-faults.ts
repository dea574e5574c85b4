// The parsers read many dialects of SQL. These rules find what they accept and a MySQL server does not.
import type { SyntaxFault } from '../parser.js'
import { positionAt, type Position } from '../problem.js'

const QUOTED = /'(?:\\.|[^'\\])*'|"(?:\\.|[^"\\])*"|`[^`]*`/
const COMMENT = /\/\*.*?\*\/|(?:#|--(?=\s))[^\n]*/
const QUOTED_OR_COMMENT = new RegExp(`${QUOTED.source}|${COMMENT.source}`, 'gs')

// A space stands for any white space.
const FOREIGN_WORDS = [
  'FULL (?:OUTER )?JOIN',
  '(?:CROSS|OUTER) APPLY',
  'DISTINCT (?:ON|FROM)',
  'NULLS (?:FIRST|LAST)',
  'FETCH (?:FIRST|NEXT) (?:\\d+ )?ROWS?',
  'SELECT TOP \\d+',
  'WITHIN GROUP',
  'ILIKE|SIMILAR TO',
  'ON CONFLICT|MERGE INTO|INSERT OR',
  'AUTOINCREMENT|AS IDENTITY|WITH(?:OUT)? TIME ZONE',
  'MATERIALIZED VIEW|GROUPING SETS',
  '(?:INDEX|COLUMN) IF (?:NOT )?EXISTS',
]
const FOREIGN = new RegExp(
  [
    String.raw`\b(?:${FOREIGN_WORDS.join('|').replaceAll(' ', String.raw`\s+`)})\b`,
    String.raw`\bFILTER\s*\(\s*WHERE\b`,
    String.raw`\bINTERVAL\s+'_*'(?=\s*(?:[,;)]|$|(?:AND|OR|AS|FROM|GROUP|ORDER|THEN)\b))`,
    String.raw`\bRETURNING\s+(?:\*|\w+(?=\s*(?:[,;]|$)))`,
    String.raw`::|==|\[`,
  ].join('|'),
  'i',
)

export function foreignSyntax(code: string): SyntaxFault | undefined {
  const bare = code.replace(QUOTED_OR_COMMENT, (text) =>
    /^['"`]/.test(text) ? `'${'_'.repeat(text.length - 2)}'` : ' '.repeat(text.length),
  )
  const found = FOREIGN.exec(bare)
  if (!found) return undefined
  const written = code.slice(found.index, found.index + found[0].length).replace(/\s+/g, ' ')
  return { message: `MySQL has no "${written}"`, ...positionAt(code, found.index) }
}

// MySQL's reserved words, less those that the parser may hold as a name in valid SQL, such as DEFAULT and DUAL.
const RESERVED = new Set(
  `add alter and as asc before between both by call cascade case change check collate column condition constraint
  create cross cume_dist cursor database databases declare delete dense_rank desc describe distinct div drop each
  else empty except exists exit explain fetch first_value for force foreign from function generated get grant group
  grouping groups having if ignore in index inner insert intersect interval into is join json_table key keys kill lag
  last_value lateral lead leading leave left like limit lines load lock long loop match mod natural not ntile of on
  option or order out outer over partition percent_rank precision procedure range rank read recursive
  references release rename repeat replace require return right row rows row_number schema select separator set show
  signal sql system table then to trigger union unique update usage use using values when where while window with
  write`.split(/\s+/),
)

const CAST_TYPES =
  /^(?:Binary|Char|Character|Date|Datetime|Dec|Decimal|Double|DoublePrecision|Float|JSON|Real|Time|(?:Uns|S)igned(?:Integer)?)$/
const CUSTOM_TYPES =
  /^(?:year|serial|nchar|fixed|long|geom\w+|(?:multi)?(?:point|linestring|polygon)|vector)$/i

const OUTER_JOINS = ['Left', 'LeftOuter', 'Right', 'RightOuter']

/** The fields of sqlparser's tree that the rules read. */
interface Node {
  value?: unknown
  quote_style?: string | null
  span?: { start: Position }
  alias?: unknown
  limit?: unknown
  offset?: unknown
  join_operator?: Record<string, unknown>
  data_type?: string | Record<string, unknown>
}

const FOREIGN_STATEMENT =
  /^(?:Return|Print|Copy|Vacuum|Pragma|Declare|Assert|Comment|If|While|Case|Raise|Throw|Fetch|Open|Close|Discard|Attach|Create(?:Type|Extension|Sequence|Domain|Policy))/i

/** The first fault in the statements' trees. */
export function statementFault(statements: object[]): SyntaxFault | undefined {
  const foreign = statements.find((statement) => FOREIGN_STATEMENT.test(Object.keys(statement)[0] ?? ''))
  return foreign
    ? { message: 'not a MySQL statement', ...firstName(foreign)?.span?.start }
    : treeFault(statements)
}

function treeFault(node: unknown, key = ''): SyntaxFault | undefined {
  if (typeof node !== 'object' || !node) return undefined
  const message = nodeFault(node, key)
  if (message) return { message, ...firstName(node)?.span?.start }
  // A reserved word may follow a dot, name a function, or be a part of SHOW or SET.
  if (/^(?:CompoundIdentifier|Show\w*|Set|Grant|Revoke|table_options)$/.test(key)) return undefined
  for (const [childKey, child] of Object.entries(node)) {
    const isFreeName = childKey === 'name' && key === 'Function'
    const isQualified = Array.isArray(child) && child.length > 1 && /(?:name|table)$/i.test(childKey)
    const fault = isFreeName || isQualified ? undefined : treeFault(child, childKey)
    if (fault) return fault
  }
  return undefined
}

function nodeFault(node: Node, key: string): string | undefined {
  const { value, span, quote_style: quote, alias, data_type: type } = node
  if (typeof value === 'string' && span && !quote && RESERVED.has(value.toLowerCase()))
    return `"${value}" is a reserved word in MySQL: as a name, it needs backticks`
  if (key === 'Derived' && !alias) return 'every derived table must have its own alias'
  if (key === 'LimitOffset' && node.offset && !node.limit) return 'MySQL has no OFFSET without LIMIT'
  if (key === 'LimitOffset' && ![node.limit, (node.offset as Node | null)?.value].every(isLimit))
    return 'LIMIT and OFFSET take a whole number in MySQL, and no expression'
  if (OUTER_JOINS.some((join) => node.join_operator?.[join] === 'None'))
    return 'a LEFT or RIGHT JOIN needs ON or USING in MySQL'
  if (!type) return undefined
  const [name = ''] = typeof type === 'string' ? [type] : Object.keys(type)
  const written = name === 'Custom' ? String(firstName(type)?.value) : name
  if (key === 'Cast' && !CAST_TYPES.test(name) && !CUSTOM_TYPES.test(written))
    return `MySQL cannot CAST to ${written.toUpperCase()}: it takes SIGNED, CHAR, DECIMAL and a few more`
  if (typeof type === 'object' && type.Varchar === null) return 'VARCHAR needs a length in MySQL'
  const isUnknown = name === 'Custom' ? !CUSTOM_TYPES.test(written) : /^(?:Uuid|JSONB|Bytea)$/.test(name)
  return isUnknown ? `MySQL has no type ${written.toUpperCase()}` : undefined
}

/** A name may be a variable of a stored routine. */
function isLimit(expression: unknown): boolean {
  return !expression || ['Value', 'Identifier'].includes(Object.keys(expression)[0] ?? '')
}

/** Only names, values and keywords have a place in the text. */
function firstName(node: unknown): Node | undefined {
  if (typeof node !== 'object' || !node) return undefined
  return (node as Node).span?.start.line ? node : Object.values(node).map(firstName).find(Boolean)
}
