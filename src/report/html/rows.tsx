import type { JSX } from 'preact'
import type { RowsDifference, RowsExcerpt } from '../../engines/rows/difference.js'
import { count } from '../../input/words.js'

/** What the reference and the output returned under a `rows` check. */
export function ComparedRows({ expected, actual }: RowsDifference['rows']): JSX.Element {
  return (
    <div class="result-rows">
      <Excerpt title="Expected" {...expected} />
      <Excerpt title="Returned" {...actual} />
    </div>
  )
}

function Excerpt({ title, columns, total, rows }: RowsExcerpt & { title: string }): JSX.Element {
  return (
    <table>
      <caption>
        {title}: {count(total, 'row')}
        {rows.length < total && `, ${rows.length} shown`}
      </caption>
      <thead>
        <tr>
          <th>Row</th>
          {columns.map((name) => (
            <th dir="auto">{name}</th>
          ))}
        </tr>
      </thead>
      {rows.map(({ number, values, differs }) => (
        <tr>
          <td class={differs ? 'bad' : 'muted'}>{differs ? `${number} ✗` : number}</td>
          {values.map((value) => (
            <td class="text" dir="auto">
              {value}
            </td>
          ))}
        </tr>
      ))}
    </table>
  )
}
