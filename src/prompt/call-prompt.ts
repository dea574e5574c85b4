// The prompt of a Messages call in source code. Its strings are final, so braces in them are text.
import { digest } from '../input/digest.js'
import { badInput } from '../input/faults.js'
import { asPlain, asText, type Fields, type Value } from '../input/values.js'
import type { Config } from '../settings/config.js'
import { turnText } from '../suite/messages.js'
import { cacheControlOf, type Remark } from '../suite/read-transcript.js'
import { readToolSet } from '../suite/tools.js'
import { isPlainText, textOfBlocks, type Block, type Role } from '../suite/transcript.js'
import type { Origin } from '../template/template.js'
import { claudeModel, tokenLimit } from './model-choice.js'
import type { Overridable, PromptContent, WrittenTurn } from './prompt-file.js'
import { constantOf, entriesOf, Refusal, refuse, Text, textOf, unlessRefused } from './source/reading.js'
import type { Reading } from './source/reading.js'
import type { Arguments } from './source/source-file.js'
import { describeTools } from './tools.js'

const SAMPLING = ['temperature', 'top_p', 'top_k']
/** The setting that can replace an argument. */
const SETTING_FOR = new Map(
  Object.entries({ model: 'model', max_tokens: 'max-tokens', tools: 'tools', tool_choice: 'tools' }),
)

export function promptOfCall(
  args: Arguments,
  place: Origin,
  key: 'prompt' | 'system',
  config: Config,
  remark: Remark,
): PromptContent & { text: string } {
  const { prompt, system, tools } = config.settings
  const isSystemReplaced = key === 'prompt' && system !== undefined
  if (isSystemReplaced && args.has('system') && system !== prompt)
    remark("the system setting is sent in place of the call's system prompt.")
  const turns = isSystemReplaced ? [] : systemTurns(args, remark)
  if (key === 'prompt') turns.push(...messageTurns(args, remark))
  const last = turns.at(-1)
  const wanted = key === 'prompt' ? 'messages' : 'system prompt'
  if (!last) throw badInput(`this call has no ${wanted}. Point ${key} at one that has.`, place)
  if (key === 'system') return { turns, text: last.content }
  if (last.role === 'assistant')
    throw new Refusal("the call ends with the assistant's turn", { ...place, line: last.line })

  const options = optionsOf(args, place, config, remark)
  const text = turns.map(turnText).join('\n\n') + (tools ? '' : describeTools(options.toolSet))
  return { ...options, turns, text }
}

function systemTurns(args: Arguments, remark: Remark): WrittenTurn[] {
  const system = args.get('system')?.()
  return system && system.kind !== 'scalar' ? [turnOf('system', system, remark)] : []
}

function messageTurns(args: Arguments, remark: Remark): WrittenTurn[] {
  const messages = args.get('messages')?.()
  if (!messages) return []
  if (messages.kind !== 'list') refuse(messages, 'is not a list of messages that is written out')
  return messages.items.map((item) => {
    const message = item()
    const [role, content] = ['role', 'content'].map((key) => entriesOf(message).get(key)?.())
    const name = constantOf(role)
    if ((name !== 'user' && name !== 'assistant') || !content)
      refuse(message, 'is not a user or assistant message that is written out')
    return turnOf(name, content, remark)
  })
}

function turnOf(role: Role, content: Reading, remark: Remark): WrittenTurn {
  const turn = (built: Text): WrittenTurn => ({ role, built, content: built.shown, line: content.place.line })
  if (content.kind === 'scalar' || content.kind === 'object') refuse(content, 'is not text')
  if (content.kind !== 'list') return turn(textOf(content))
  // A string with a variable in it stays a `Text` in its block, until a case fills it.
  const blocks = asPlain(dataOf(content, (open) => textOf(open) as never)) as Block[]
  if (blocks.some((block) => typeof block?.type !== 'string'))
    refuse(content, 'holds a block that is not written out')
  if (!isPlainText(blocks)) {
    const shown = asPlain(dataOf(content, (open) => textOf(open).shown))
    return { ...turn(new Text([textOfBlocks(shown)])), blocks }
  }
  if (blocks.length > 1) remark('text blocks are sent as one, with an empty line between them.')
  const texts = blocks.map(({ type: _type, text, ...others }) => {
    for (const key of Object.keys(others)) remark(`${key} of a text block is not sent.`)
    if (typeof text === 'string') return new Text([text])
    return text instanceof Text ? text : refuse(content, 'holds a block that is not text')
  })
  return turn(Text.join(texts, new Text(['\n\n'])))
}

/** `ifOpen` gives what stands for a string with variables, or for a value that is not written in the file. */
function dataOf(reading: Reading, ifOpen: (reading: Reading) => Value): Value {
  if (reading.kind === 'scalar') return reading.value
  if (reading.kind === 'list') return reading.items.map((item) => dataOf(item(), ifOpen))
  if (reading.kind !== 'object') return constantOf(reading) ?? ifOpen(reading)
  return new Map([...entriesOf(reading)].map(([key, item]) => [key, dataOf(item(), ifOpen)]))
}

/** The arguments that have one value. Any other is refused, unless it has the turns or a setting replaces it. */
function fixedArguments(args: Arguments, isSet: Record<string, unknown>): Fields {
  const fixed: Fields = new Map()
  for (const [key, read] of args) {
    const value = unlessRefused(() => dataOf(read(), (open) => refuse(open, 'is not fixed')))
    const setting = SETTING_FOR.get(key)
    if (value !== undefined) fixed.set(key, value)
    else if (key !== 'system' && key !== 'messages' && !(setting && isSet[setting])) {
      const remedy = setting && `Set "${setting}", or test it with "function".`
      refuse({ place: read.place, name: `the call's ${key}` }, 'is not one fixed value in this file', remedy)
    }
  }
  return fixed
}

function optionsOf(
  args: Arguments,
  place: Origin,
  config: Config,
  remark: Remark,
): Omit<PromptContent, 'turns'> {
  const chosen = { ...config.fromFile, ...config.given }
  const fixed = fixedArguments(args, {
    model: chosen.model,
    'max-tokens': chosen.maxTokens,
    tools: config.settings.tools,
  })
  const model = claudeModel(asText(fixed.get('model')))
  const maxTokens = fixed.has('max_tokens')
    ? tokenLimit('max_tokens', fixed.get('max_tokens'), place.file)
    : undefined
  if (args.has('model') && !model && !chosen.model)
    throw badInput(
      `the call's model, ${asText(fixed.get('model'))}, is not a Claude model. Correct it, set "model", or test the call with "function".`,
      args.get('model')?.place,
    )
  const toolSet = readToolSet(fixed, place, remark)
  for (const name of SAMPLING.filter((own) => fixed.has(own)))
    remark(
      `${name} is sent as written, and the API's current version rejects it. If your SDK uses an older one, test the call with "function".`,
    )

  const others = [...fixed]
    .filter(([name]) => !SETTING_FOR.has(name) && !['system', 'messages', 'cache_control'].includes(name))
    .toSorted(([a], [b]) => a.localeCompare(b))
  const { output_config: output, ...rest } = asPlain(new Map(others)) as Record<string, unknown>
  const { effort, ...outputConfig } = (output ?? {}) as Pick<PromptContent, 'effort'>
  if (Object.keys(outputConfig).length > 0) rest.output_config = outputConfig
  const parameters = Object.keys(rest).length > 0 ? rest : undefined

  const system = unlessRefused(() => systemTurns(args, () => {}))?.[0]?.content.trim()
  const values = { model, max_tokens: maxTokens, system, tools: toolSet?.tools, tool_choice: toolSet?.choice }
  const overridable = Object.entries(values).flatMap(([name, value]): Overridable[] => {
    const own = fixed.has(name) ? digest(asPlain(fixed.get(name))) : args.get(name)?.code().digest
    return own ? [{ name, value, digest: own }] : []
  })
  if (effort) overridable.push({ name: 'effort', value: effort, digest: effort })
  const cacheControl = cacheControlOf(fixed).cache_control
  return { model, maxTokens, effort, toolSet, cacheControl, parameters, overridable }
}
