import { badInput, type Place } from '../input/faults.js'
import { asPlain, asText } from '../input/values.js'
import type { Config } from '../settings/config.js'
import { turnText } from '../suite/messages.js'
import { cacheControlOf } from '../suite/read-transcript.js'
import { readToolSet } from '../suite/tools.js'
import { readModelChoice, type ModelChoice } from './model-choice.js'
import type { PromptFile } from './prompt-file.js'
import {
  digestOfArgument,
  fixedArguments,
  messageTurns,
  SETTING_FOR,
  systemTurns,
  type Arguments,
} from './source/messages-call.js'
import { Refusal, unlessRefused } from './source/reading.js'
import { describeTools } from './tools.js'

/** An argument that a setting can replace. It is sent if `value` is the one in force. */
export interface Overridable {
  name: 'model' | 'max_tokens' | 'effort' | 'system' | 'tools' | 'tool_choice'
  value: unknown
  digest: string
}

export interface CallPrompt extends PromptFile {
  text: string
  /** The other arguments, which are sent as written. */
  parameters?: Record<string, unknown> | undefined
  effort?: Config['settings']['effort']
  overridable?: Overridable[]
}

const SAMPLING = ['temperature', 'top_p', 'top_k']

/** The prompt of a Messages call in source code. Its strings are final, so braces in them are text. */
export function promptOfCall(
  args: Arguments,
  place: Required<Place>,
  key: 'prompt' | 'system',
  config: Config,
): CallPrompt {
  const { settings } = config
  const notes = new Set<string>()
  const isSystemReplaced = key === 'prompt' && settings.system !== undefined
  if (isSystemReplaced && args.has('system') && settings.system !== settings.prompt)
    notes.add("the system setting is sent in place of the call's system prompt.")
  const turns = [
    ...(isSystemReplaced ? [] : systemTurns(args, notes)),
    ...(key === 'prompt' ? messageTurns(args, notes) : []),
  ].map(({ text, ...turn }) => ({ ...turn, content: text.shown, built: text }))
  const last = turns.at(-1)
  if (!last)
    throw badInput(
      `this call has no ${key === 'prompt' ? 'messages' : 'system prompt'}. Point ${key} at one that has.`,
      place,
    )
  if (key === 'system') return { turns, notApplied: [...notes], text: last.content }
  if (last.role === 'assistant')
    throw new Refusal("the call ends with the assistant's turn", { ...place, line: last.line })

  const options = optionsOf(args, place, config, notes)
  const text = turns.map(turnText).join('\n\n') + (settings.tools ? '' : describeTools(options.toolSet))
  return { ...options, turns, text, notApplied: [...notes] }
}

function optionsOf(
  args: Arguments,
  place: Required<Place>,
  { fromFile, given, settings }: Config,
  notes: Set<string>,
): Omit<CallPrompt, 'turns' | 'text' | 'notApplied'> {
  const chosen = { ...fromFile, ...given }
  const fixed = fixedArguments(args, [
    ...(chosen.model ? ['model'] : []),
    ...(chosen.maxTokens ? ['max_tokens'] : []),
    ...(settings.tools ? ['tools', 'tool_choice'] : []),
  ])
  const [{ model }, { maxTokens }] = ['model', 'max_tokens'].map((name) =>
    readModelChoice(new Map([...fixed].filter(([own]) => own === name)), place.file),
  ) as [ModelChoice, ModelChoice]
  if (args.has('model') && !model && !chosen.model)
    throw badInput(
      `the call's model, ${asText(fixed.get('model'))}, is not a Claude model. Correct it, set "model", or test the call with "function".`,
      args.get('model')?.place,
    )
  const toolSet = readToolSet(fixed, place, (note) => notes.add(note))
  for (const name of SAMPLING.filter((own) => fixed.has(own)))
    notes.add(
      `${name} is sent as written, and the API's current version rejects it. If your SDK uses an older one, test the call with "function".`,
    )

  const others = [...fixed]
    .filter(([name]) => !SETTING_FOR.has(name) && name !== 'cache_control')
    .toSorted(([a], [b]) => a.localeCompare(b))
  const { output_config: output, ...parameters } = asPlain(new Map(others)) as Record<string, unknown>
  const { effort, ...outputConfig } = (output ?? {}) as Pick<CallPrompt, 'effort'>
  if (Object.keys(outputConfig).length > 0) parameters.output_config = outputConfig

  const values = {
    model,
    max_tokens: maxTokens,
    system: unlessRefused(() => systemTurns(args, new Set()))?.[0]?.text.shown.trim(),
    tools: toolSet?.tools,
    tool_choice: toolSet?.choice,
  }
  const overridable = Object.entries(values).flatMap(([name, value]) => {
    const argument = args.get(name)
    return argument ? [{ name, value, digest: digestOfArgument(argument) } as Overridable] : []
  })
  if (effort) overridable.push({ name: 'effort', value: effort, digest: effort })
  return {
    model,
    maxTokens,
    effort,
    toolSet,
    cacheControl: cacheControlOf(fixed).cache_control,
    parameters: Object.keys(parameters).length > 0 ? parameters : undefined,
    overridable,
  }
}
