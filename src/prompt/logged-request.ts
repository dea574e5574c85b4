// A case with `messages` may be a whole logged request. The prompt under test wins over what was logged.
import { asList, isBlank, type Fields } from '../input/values.js'
import type { Case } from '../suite/case.js'
import { unpackCell } from '../input/json.js'
import { readSystem, type Message } from '../suite/messages.js'
import { cacheControlOf, type Remark } from '../suite/read-transcript.js'
import { readToolSet, type ToolSet } from '../suite/tools.js'
import { UNSENT_PARAMETERS } from './model-choice.js'
import { toolSetForModel } from './tools.js'

/** What a request holds besides its turns and its model. */
export interface RequestParts {
  /** The case's own system prompt, when that is sent. */
  system: Message[]
  toolSet: ToolSet | undefined
  cacheControl: unknown
}

interface PromptParts extends Omit<RequestParts, 'system'> {
  hasSystem: boolean
  variables: string[]
  model: string
}

const NOT_SENT = ['model', 'max_tokens', 'temperature', 'top_p', 'top_k', ...UNSENT_PARAMETERS]

export function requestParts(prompt: PromptParts, testCase: Case, remark: Remark = () => {}): RequestParts {
  const { place, messages } = testCase
  if (!messages) return { system: [], toolSet: prompt.toolSet, cacheControl: prompt.cacheControl }
  const logged = loggedFields(testCase, prompt.variables)
  const unsent = NOT_SENT.filter((key) => logged.has(key))
  // A column of names, such as "search, calculator", describes the case and defines nothing.
  for (const key of ['tools', 'functions']) {
    if (asList(unpackCell(logged.get(key))).every((tool) => tool instanceof Map)) continue
    logged.delete(key)
    unsent.push(key)
  }
  if (unsent.length > 0) remark(`these fields of a logged request are not sent: ${unsent.join(', ')}.`)
  if (prompt.hasSystem && logged.has('system'))
    remark("the suite's system prompt is sent in place of the case's.")
  if (prompt.toolSet && logged.has('tools')) remark("the suite's tools are sent in place of the case's.")

  const unpacked = unpackCell(logged.get('system'))
  const system =
    Array.isArray(unpacked) && unpacked.every((block) => block instanceof Map)
      ? unpacked
      : logged.get('system')
  return {
    system: prompt.hasSystem ? [] : readSystem(system, place, remark),
    toolSet: prompt.toolSet ?? toolSetForModel(readToolSet(logged, place, remark), prompt.model, remark),
    cacheControl: prompt.cacheControl ?? cacheControlOf(logged).cache_control,
  }
}

/** A field that the prompt uses is a variable, whatever its name. */
function loggedFields({ fields }: Case, variables: string[]): Fields {
  return new Map([...fields].filter(([key, value]) => !variables.includes(key) && !isBlank(value)))
}
