// Adds a suite to the text of a settings file, and keeps its comments.
import { isMap, isScalar, parseDocument, YAMLMap, type Document, type Pair } from 'yaml'
import { badInput } from '../input/faults.js'
import { settingNamed } from '../settings/config.js'
import { belongsToRun, hasSeveral, type Project } from '../settings/project.js'

/** The name that the file's one suite gets when it moves under `suites`. */
export const loneName = ({ root }: Project): string => root.settings.name ?? 'main'

export function refuseToAdd(name: string, project: Project): void {
  const { settings, file } = project.root
  const names = hasSeveral(project) ? [...(settings.suites?.keys() ?? [])] : [loneName(project)]
  if (names.some((other) => other.toLowerCase() === name.toLowerCase()))
    throw badInput(`the name ${name} is taken. Choose another --name.`, { file })
  if (!hasSeveral(project) && !(settings.dataset ?? settings.prompt))
    throw badInput("it names no dataset. Move the first suite's settings into it from the workflow.", {
      file,
    })
}

export function withSuite(text: string, project: Project, name: string, settings: object): string {
  const document = parseDocument(text)
  if (!hasSeveral(project)) moveUnderSuites(document, loneName(project))
  const suites = pairsOf(document).find((pair) => keyOf(pair) === 'suites')?.value as YAMLMap
  suites.set(name, document.createNode(settings))
  return document.toString({ lineWidth: 0 })
}

const pairsOf = ({ contents }: Document): Pair[] => (isMap(contents) ? contents.items : [])
const keyOf = ({ key }: Pair): string | undefined => settingNamed(String(key))?.key

/** Left beside `suites`, a setting of the first suite would be a default for the new one. */
function moveUnderSuites(document: Document, name: string): void {
  const pairs = pairsOf(document)
  const first = pairs[0]?.key
  // The comment that opens the file has the editor's schema line.
  if (isScalar(first) && !document.commentBefore)
    [document.commentBefore, first.commentBefore] = [first.commentBefore ?? null, null]
  const staysOutside = (pair: Pair): boolean => {
    const setting = settingNamed(String(pair.key))
    return setting !== undefined && (setting.key === 'name' || belongsToRun(setting))
  }
  const [own, root] = [new YAMLMap(), new YAMLMap()]
  for (const pair of pairs) (staysOutside(pair) ? root : own).items.push(pair)
  root.set('suites', document.createNode({ [name]: own }))
  document.contents = root
}
