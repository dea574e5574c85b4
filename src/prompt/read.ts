import { badInput, faultsOf } from '../input/faults.js'
import { readText, type Files } from '../input/files.js'
import type { Config } from '../settings/config.js'
import type { Remark } from '../suite/read-transcript.js'
import type { Origin } from '../template/template.js'
import { promptOfCall } from './call-prompt.js'
import { plainPromptFile, readPromptFile, type PromptContent } from './prompt-file.js'
import { isSourceFile, splitReference } from './source/reference.js'
import { parseSource, type Found } from './source/source-file.js'

export type Key = 'prompt' | 'system'

/** What the `prompt` or `system` setting points at. `file` is without any `#NAME`. */
export interface WrittenPrompt extends PromptContent, Origin {
  /** All of a prompt file, but only the prompt of a source file. */
  text: string
  /** What a name in source code gives. */
  found?: Found['kind']
}

/** `remark` hears of what is not applied. */
export async function readWritten(
  files: Files,
  config: Config,
  key: Key,
  remark: Remark,
): Promise<WrittenPrompt | undefined> {
  const written = config.settings[key]
  if (!written) return undefined
  // A file whose own name has a # in it comes first.
  const exists = Boolean(await files.read(written))
  const { file, name } = exists ? { file: written } : splitReference(written)
  const [, source = '', symbol] = /^(.+?)::?([\w.$]+)$/.exec(written) ?? []
  if (!exists && isSourceFile(source))
    throw badInput(
      `there is no file ${written}. To name a prompt in source code, write ${source}#${symbol}.`,
      config.placeOf(key),
    )

  const text = await readText(files, file, config.placeOf(key))
  if (name !== undefined)
    return fromSource((await parseSource(text, file)).find(name), file, key, config, remark)
  if (isSourceFile(file)) {
    const names = await parseSource(text, file).then(
      (parsed) => parsed.describeNames(),
      (error: unknown) => `No name can be read now: ${faultsOf(error)[0]?.message}`,
    )
    remark(`the whole file is sent, code included. To send one prompt in it, write ${file}#NAME. ${names}`)
  }
  const start = { file, line: 1, text }
  if (key === 'system') return { ...start, ...plainPromptFile('system', text, remark) }
  refuseEmpty(start)
  return { ...start, ...readPromptFile(text, file, remark) }
}

function refuseEmpty({ text, ...place }: Origin & { text: string }): void {
  if (!text.trim())
    throw badInput('the prompt is empty. Write one, with a placeholder such as {{task}}.', place)
}

function fromSource(found: Found, file: string, key: Key, config: Config, remark: Remark): WrittenPrompt {
  const place = { file, line: found.line }
  if (found.kind === 'call')
    return { ...place, found: 'call', ...promptOfCall(found.args, place, key, config, remark) }
  const text = found.text.shown
  if (key === 'prompt') refuseEmpty({ ...place, text })
  // A plain string is a template that the program fills later.
  const built = found.text.constant === undefined ? found.text : undefined
  const [dollar] = (!built && !found.isFormatted && /\$\{[\p{L}_][\p{L}\p{N}_.]*\}/u.exec(text)) || []
  if (dollar)
    remark(
      `the "$" of ${dollar} is sent as text. If your program fills that in another way, as string.Template does, test it with "function".`,
    )
  const turn = { role: key === 'prompt' ? 'user' : key, content: text, line: found.line, built } as const
  return {
    ...place,
    found: 'string',
    text,
    turns: [turn],
    template: found.isFormatted ? 'python' : undefined,
  }
}
