import { createContext, type JSX } from 'preact'
import { oneLine } from '../../input/words.js'
import { SharedTexts, type SharedText } from '../shared-texts.js'

export const SharedContext = createContext(new SharedTexts([]))

/** A case's text, with a link in place of each passage that many cases share. */
export function CaseText({ text }: { text: string }): JSX.Element {
  return (
    <SharedContext.Consumer>
      {(shared) =>
        shared
          .partsOf(text)
          .map((part) =>
            typeof part === 'string' ? part : <a href={`#shared-${part.number}`}>[{labelOf(part)}]</a>,
          )
      }
    </SharedContext.Consumer>
  )
}

export function SharedTextList({ shared }: { shared: SharedTexts }): JSX.Element | null {
  if (shared.all.length === 0) return null
  return (
    <section class="card">
      <h2>Text that many cases share</h2>
      {shared.all.map((passage) => (
        <details>
          <summary>{labelOf(passage)}</summary>
          <pre dir="auto" id={`shared-${passage.number}`}>
            {passage.text}
          </pre>
        </details>
      ))}
    </section>
  )
}

function labelOf({ number, text }: SharedText): string {
  return `Shared text ${number}, ${text.length.toLocaleString('en')} characters: ${oneLine(text, 40)}`
}
