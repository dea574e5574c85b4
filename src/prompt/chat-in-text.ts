import { ignoreBadInput } from '../input/faults.js'
import { asText, valueAt } from '../input/values.js'
import { parseYaml } from '../input/yaml.js'
import { isMessageList, ROLES, type Remark } from '../suite/read-transcript.js'

const ROLE = '(system|developer|user|human|assistant|ai)'
const ROLE_KEY = new RegExp(String.raw`\brole["']?\s*:\s*["']?${ROLE}\b`, 'i')
/** After any comments, the start of a list of messages, or a `messages` key. */
const OPENS_DATA =
  /^(?:[ \t]*(?:#.*|---|\{%.*%\})?\n)*[ \t]*(?:(?:-|\[(?:\s|\{%.*?%\})*\{+)\s*["']?(?:role|content)|\{?\s*["']?messages)["']?\s*:/
const TITLE = `${ROLE}(?: prompt| message)?`
/** What starts a turn, at the start of a line. */
const ROLE_MARK = new RegExp(
  String.raw`^[ \t]*(?:${[
    String.raw`[#* ]*${TITLE}\**[ \t]*:`, // User: and **User:**
    String.raw`(?:#+|[=*-]{2,}) *${TITLE}[ \t#=*-]*$`, // ## User and === USER ===
    String.raw`(?:\[|<\|?)${ROLE}(?:\]|\|?>)`, // [user], <user> and <|user|>
    String.raw`<\|im_start\|>${ROLE}`,
    String.raw`(?:<message +role=|\{ *"role": *)["']${ROLE}["']`, // Semantic Kernel, and JSON Lines
  ].join('|')})`,
  'gim',
)

/** Whether all of a text file is a chat in YAML or JSON. */
export function isChatData(text: string): boolean {
  if (!ROLE_KEY.test(text)) return false
  try {
    const [document, ...others] = parseYaml(text, '').documents
    const messages =
      OPENS_DATA.test(text) && Array.isArray(document) ? document : valueAt(document, ['messages'])
    const isChat =
      isMessageList(messages) && messages.every((item) => ROLES.has(asText(valueAt(item, ['role']))))
    // Prose that ends in a colon is also a YAML key.
    const isProse = document instanceof Map && [...document.keys()].some((key) => /\s/.test(key))
    return isChat && !isProse && others.length === 0
  } catch (error) {
    return ignoreBadInput(error) ?? false
  }
}

/** For a text that is sent as one message. An example dialogue inside a prompt gets no note. */
export function remarkOnChat(text: string, remark: Remark): void {
  if (OPENS_DATA.test(text) && ROLE_KEY.test(text))
    return remark(
      'this looks like a list of messages, but is sent as the text of one. To send turns, make it the prompt, as valid YAML or JSON with each placeholder in quotes, in a file that ends in .yaml.',
    )
  const marks = [...text.matchAll(ROLE_MARK)]
  const roles = new Set(marks.map((mark) => mark.slice(1).join('').toLowerCase()))
  const opensWithRole = text.slice(0, marks[0]?.index).trim() === ''
  if (roles.size < 2 || !(opensWithRole || roles.has('system'))) return
  remark(
    `this looks like a chat, but is sent as one message, "${marks[0]?.[0].trim()}" included. To send turns, start each with a line that is only "system:", "user:" or "assistant:", in a prompt file that ends in .prompty.`,
  )
}
