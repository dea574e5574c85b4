import type { FileChange } from '../improve/draft.js'
import { REJECTIONS } from '../improve/edit.js'
import type { Attempt, Improvement, Outcome } from '../improve/improve.js'
import { HELD_OUT_REPEATS, MIN_GAIN, MIN_HELD_OUT, type Objection, type Proof } from '../improve/proof.js'
import { count, listOf } from '../input/words.js'
import { dollars, formatNearThreshold, formatPValue } from '../results/figures.js'
import type { Results } from '../results/format.js'
import { SIGNIFICANCE } from '../results/significance.js'
import { totalCostText } from './cost.js'
import { unifiedLines } from './diff.js'
import { shownRate } from './figures.js'
import { columns, joined, logLine, paragraphs, type Paint } from './plain-text.js'
import type { Split } from '../improve/split.js'
import type { Bill } from '../run/estimate.js'

const TOO_FEW = `A proof takes ${MIN_HELD_OUT} held-out cases, so ${2 * MIN_HELD_OUT} distinct cases in all. "dualgrade generate" writes more.`
const TOO_FEW_LEFT = `A proof takes ${MIN_HELD_OUT} held-out cases that were graded. Fix the errors, or add cases.`

export function renderImprovementEstimate({ training, heldOut }: Split, { calls, cost }: Bill): string {
  const price = cost === null ? 'at an unknown cost' : `for about ${dollars(cost)}`
  return joined('\n', [
    `${count(training.length, 'case')} to learn from, and ${heldOut.length} held out. Estimate: up to ${count(calls, 'call')}, ${price}, less what is cached.`,
    heldOut.length < MIN_HELD_OUT && `An edit can only be offered as not proven. ${TOO_FEW}`,
  ])
}

export function renderImprovement(improvement: Improvement, usage: Results['usage'], paint: Paint): string {
  const { attempts, leftOut, outcome } = improvement
  const { changes = [], proof } = 'changes' in outcome ? outcome : {}
  const omitted = outcome.kind !== 'incomplete' && leftOut.size > 0
  return paragraphs([
    attempts.map((attempt, index) => `Proposal ${index + 1}: ${describeAttempt(attempt)}.`),
    ...changes.map((change) => changeLines(change, paint)),
    proof && evidenceLines(proof),
    omitted && [logLine(`Left out after an error: ${listOf([...leftOut])}.`)],
    [paint('dim', totalCostText(usage))],
    verdictLines(outcome, omitted ? TOO_FEW_LEFT : TOO_FEW, paint),
  ])
}

function describeAttempt(attempt: Attempt): string {
  if (attempt.kind === 'rejected') return `rejected, as ${REJECTIONS[attempt.rejection]}`
  return `${attempt.kind}, as the training score went from ${attempt.before.toFixed(2)} to ${attempt.after.toFixed(2)}`
}

/** No line is shortened, since all that would be written must be seen. */
function changeLines({ file, before, after }: FileChange, paint: Paint): string[] {
  const plain = (text: string): string => text.replace(/^\uFEFF/, '').replace(/\r\n?/g, '\n')
  const lines = unifiedLines(plain(before), plain(after)).map(logLine)
  return [
    paint('bold', logLine(file)),
    ...lines.map((line) => (/^[-+]/.test(line) ? paint(line[0] === '+' ? 'green' : 'red', line) : line)),
  ]
}

function evidenceLines({ cases, before, after, better, worse, pValue, ...proof }: Proof): string[] {
  const rates = [proof.syntaxBefore, proof.syntaxAfter]
  const rows = [
    ['', 'Original', 'Edited'],
    ['Score', before.toFixed(2), after.toFixed(2)],
  ]
  if (rates.some((rate) => rate !== null)) rows.push(['Syntax and checks', ...rates.map(shownRate)])
  return [
    `On ${count(cases, 'held-out case')} that the proposer never saw, ${HELD_OUT_REPEATS} times each:`,
    ...columns(rows, 'lrr'),
    `${better} better, ${worse} worse and ${cases - better - worse} the same (sign-flip test, ${formatPValue(pValue)}).`,
  ]
}

function verdictLines(outcome: Outcome, tooFew: string, paint: Paint): string[] {
  switch (outcome.kind) {
    case 'nothing-short':
      return [paint('green', 'Nothing falls short in the training half, so there is nothing to learn from.')]
    case 'no-edit':
      return [paint('red', 'A gain is not proven: no proposal raised the training score.')]
    case 'incomplete':
      return [paint('yellow', 'Incomplete, so there is no verdict.'), logLine(outcome.error.message)]
    case 'proven':
      return [paint('green', 'The edit is proven: it scores higher on the held-out cases.')]
    case 'not-proven':
      return [
        paint('red', 'The edit is not proven.'),
        ...(outcome.proof ? objections(outcome.proof, tooFew) : [tooFew]),
      ]
  }
}

function objections({ before, after, requiredThatFell, objections: kinds }: Proof, tooFew: string): string[] {
  const texts: Record<Objection, string> = {
    'too-few': tooFew,
    'small-gain': `The score changed by ${formatNearThreshold(after - before, MIN_GAIN, 2)}, and a proof takes a gain of ${MIN_GAIN}.`,
    chance: `Chance could explain the result: a proof takes p of ${SIGNIFICANCE} or less.`,
    'syntax-fell': 'Fewer outputs have valid syntax.',
    'suite-syntax-fell': 'With the training half counted too, fewer outputs have valid syntax.',
    'required-fell': `A required case got worse: ${listOf(requiredThatFell)}.`,
  }
  return kinds.map((kind) => logLine(texts[kind]))
}
