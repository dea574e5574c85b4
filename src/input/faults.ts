export interface Place {
  file: string
  line?: number
}

export interface Fault extends Partial<Place> {
  message: string
}

const MAX_FAULTS_LISTED = 50

/** Something the user has to fix. It is shown as a message, never as a stack trace. */
export class InputError extends Error {
  override readonly name = 'InputError'

  constructor(readonly faults: Fault[]) {
    const lines = faults.slice(0, MAX_FAULTS_LISTED).map(describeFault)
    if (faults.length > lines.length) lines.push(`... and ${faults.length - lines.length} more.`)
    super(lines.join('\n'))
  }
}

export function badInput(message: string, place?: Partial<Place>): InputError {
  return new InputError([{ file: place?.file, line: place?.line, message }])
}

/** For `catch`, where bad input means that there is no such thing. */
export function ignoreBadInput(error: unknown): undefined {
  if (!(error instanceof InputError)) throw error
}

/** For `catch`. It gives this place to each fault that has none. */
export function rethrowAt(place: Place): (error: unknown) => never {
  return (error) => {
    throw new InputError(faultsOf(error).map((fault) => (fault.file ? fault : { ...fault, ...place })))
  }
}

export function throwIfAny(faults: Fault[]): void {
  if (faults.length > 0) throw new InputError(faults)
}

/** The faults of a caught InputError, so that a file's faults can be reported together. */
export function faultsOf(error: unknown): Fault[] {
  if (error instanceof InputError) return error.faults
  throw error
}

export function describePlace({ file, line }: Place): string {
  return line === undefined ? file : `${file}:${line}`
}

export function describeFault({ file, line, message }: Fault): string {
  return file === undefined ? message : `${describePlace({ file, line })}: ${message}`
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error)
}
