import { badInput, faultsOf } from '../input/faults.js'
import { decodeText, readText, type Files } from '../input/files.js'
import type { Config } from '../settings/config.js'
import type { Warn } from '../suite/cases.js'
import { isSourceFile, splitReference } from './source/reference.js'
import { parseSource, type Found } from './source/source-file.js'
import { promptOfCall, type CallPrompt } from './call-prompt.js'
import { plainPromptFile, readPromptFile } from './prompt-file.js'

type Key = 'prompt' | 'system'

/** What the `prompt` or `system` setting points at. */
export interface WrittenPrompt extends CallPrompt {
  /** Without any `#NAME`. */
  file: string
  line: number
  /** All of a prompt file, but only the prompt of a source file. */
  text: string
  /** What a name in source code gives. */
  found?: Found['kind']
}

export async function readWritten(
  files: Files,
  config: Config,
  key: Key,
  warn: Warn,
): Promise<WrittenPrompt | undefined> {
  const written = config.settings[key]
  if (!written) return undefined
  const { file, name } = splitReference(written)
  // A file whose own name has a # in it comes first.
  const bytes = name === undefined ? undefined : await files.read(written)
  if (bytes) return fromFile(decodeText(bytes, written), written, key)

  const [, source = '', symbol] = /^(.+?)::?([\w.$]+)$/.exec(written) ?? []
  if (isSourceFile(source) && !(await files.read(written)))
    throw badInput(
      `there is no file ${written}. To name a prompt in source code, write ${source}#${symbol}.`,
      config.placeOf(key),
    )

  const text = await readText(files, file, config.placeOf(key))
  if (name !== undefined) return fromSource((await parseSource(text, file)).find(name), file, key, config)
  if (isSourceFile(file)) {
    const names = await parseSource(text, file).then(
      (source) => source.describeNames(),
      (error: unknown) => `No name can be read now: ${faultsOf(error)[0]?.message}`,
    )
    warn(
      `${file}: the whole file is sent, code included. To send one prompt in it, write ${file}#NAME. ${names}`,
    )
  }
  return fromFile(text, file, key)
}

function fromFile(text: string, file: string, key: Key): WrittenPrompt {
  const content =
    key === 'prompt' ? readPromptFile(refuseEmpty(text, file, 1), file) : plainPromptFile('system', text)
  return { ...content, file, line: 1, text }
}

function refuseEmpty(text: string, file: string, line: number): string {
  if (text.trim()) return text
  throw badInput('the prompt is empty. Write one, with a placeholder such as {{task}}.', { file, line })
}

function fromSource(found: Found, file: string, key: Key, config: Config): WrittenPrompt {
  const { line } = found
  if (found.kind === 'call')
    return { ...promptOfCall(found.args, { file, line }, key, config), found: 'call', file, line }
  const text = key === 'prompt' ? refuseEmpty(found.text.shown, file, line) : found.text.shown
  // A plain string is a template that the program fills later.
  const built = found.text.constant === undefined ? found.text : undefined
  const [dollar] = (!built && !found.isFormatted && /\$\{[\p{L}_][\p{L}\p{N}_.]*\}/u.exec(text)) || []
  return {
    turns: [{ role: key === 'prompt' ? 'user' : 'system', content: text, line, built }],
    template: found.isFormatted ? 'python' : undefined,
    notApplied: dollar
      ? [
          `the "$" of ${dollar} is sent as text. If your program fills that in another way, as string.Template does, test it with "function".`,
        ]
      : [],
    found: 'string',
    file,
    line,
    text,
  }
}
