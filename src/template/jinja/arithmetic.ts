import { Cell, describe, itemsOf, Markup, text, typedText, type Data } from './data.js'
import { percentFormat } from './format.js'
import { countSteps, RenderError } from './limits.js'
import { calculate, numeric, numericOf, whole } from './numbers.js'
import { repeat } from './text.js'

/** `+` adds two cells of a table that hold numbers. Other text, and a code such as 007, is joined, as in Jinja2. */
function joinsAsText(left: Data, right: Data): boolean {
  if (left instanceof Cell && right instanceof Cell)
    return ![left, right].every(
      (cell) => cell.isInTable && numericOf(cell) !== undefined && !/^0\d/.test(cell.typed),
    )
  const sides = [left, right]
  return (
    sides.some((side) => typeof side === 'string') && sides.every((side) => typedText(side) !== undefined)
  )
}

export function arithmetic(operator: string, left: Data, right: Data): Data {
  if (left instanceof Markup) return arithmetic(operator, left.typed, right)
  if (right instanceof Markup) return arithmetic(operator, left, right.typed)
  if (operator === '~' || (operator === '+' && joinsAsText(left, right))) return text(left) + text(right)
  if (operator === '+' && Array.isArray(left) && Array.isArray(right))
    return [...itemsOf(left), ...itemsOf(right)]
  if (operator === '%' && typeof left === 'string' && left.includes('%')) return percentFormat(left, right)
  if (operator === '*') {
    const [repeated, times] =
      typeof right === 'string' || Array.isArray(right) ? [right, left] : [left, right]
    if (typeof repeated === 'string') return repeat(repeated, whole(times))
    if (Array.isArray(repeated)) {
      countSteps((repeated.length + 1) * whole(times))
      return Array.from({ length: whole(times) }, () => repeated).flat()
    }
  }
  const other = [left, right].find((side) => typeof side === 'string')
  if (other !== undefined)
    throw new RenderError(
      `${describe(other)} is not a number. Convert it with int or float, or join text with ~`,
    )
  return calculate(operator, numeric(left), numeric(right))
}
