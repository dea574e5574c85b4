// Answers a customer's question from the help articles.
import { readFileSync } from 'node:fs'
import Anthropic from '@anthropic-ai/sdk'

const ARTICLES = readFileSync(new URL('articles.md', import.meta.url), 'utf8')
  .trim()
  .split(/\n\n(?=# )/)

const SYSTEM = `You answer the customers of a bicycle shop, in at most two sentences.
Use only the articles that you are given. If they do not hold the answer, say that you do not know.`

const wordsOf = (text) => new Set(text.toLowerCase().match(/[a-z]{4,}/g))

/** The two articles that share the most words with the question. */
function retrieve(question) {
  const asked = wordsOf(question)
  const overlap = (article) => [...wordsOf(article)].filter((word) => asked.has(word)).length
  return ARTICLES.toSorted((a, b) => overlap(b) - overlap(a)).slice(0, 2)
}

function askClaude(question, articles) {
  return new Anthropic().messages.create({
    model: 'claude-haiku-5-5',
    max_tokens: 2000,
    system: SYSTEM,
    messages: [{ role: 'user', content: `${articles}\n\nQuestion: ${question}` }],
  })
}

export async function answer(question) {
  const { content } = await askClaude(question, retrieve(question).join('\n\n'))
  return content.map((block) => (block.type === 'text' ? block.text : '')).join('')
}
