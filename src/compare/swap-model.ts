// A program chooses its own model, so the relay replaces it in each request. Nothing else in a request is changed.
import type { Candidate } from '../candidate/candidate.js'
import { badInput } from '../input/faults.js'
import { RunError } from '../input/run-error.js'
import { listOf, oneLine } from '../input/words.js'
import type { Note } from '../results/gate.js'
import { isGraded, type Sample } from '../results/sample.js'

/** `--model old=new`, or `--model new` for a program that uses one model. */
export class ModelSwap {
  readonly model: string
  private readonly old: string | undefined

  /** `seen` collects the models that the program asks for, under all candidates. */
  private constructor(
    readonly name: string,
    replaced: string[],
    private readonly seen: Set<string>,
  ) {
    const [first = '', second, third] = name.split('=')
    if (!first || second === '' || third !== undefined)
      throw badInput(`--model ${name} is neither a model nor old=new.`)
    this.model = second ?? first
    this.old = second !== undefined || replaced.includes(first) ? first : undefined
  }

  /** A model that another flag replaces stands for the program as it is, which is the reference of a lone `old=new`. */
  static parse(flags: string[]): ModelSwap[] {
    const replaced = flags.flatMap((flag) => /^(.+?)=/.exec(flag)?.[1] ?? [])
    const seen = new Set<string>()
    return (flags.length === 1 ? [...replaced, ...flags] : flags).map(
      (flag) => new ModelSwap(flag, replaced, seen),
    )
  }

  applyTo(program: Candidate): Candidate {
    return {
      ...program,
      model: this.model,
      answer: (planned, context) =>
        program.answer(planned, {
          ...context,
          replaceModel: (asked) => {
            this.seen.add(asked)
            const fault = this.ambiguity()
            if (fault) context.claude.stop(new RunError('fatal', fault))
            return asked === (this.old ?? asked) ? this.model : asked
          },
        }),
    }
  }

  /** Known at the first request for a second model. */
  private ambiguity(): string | undefined {
    const [first] = this.seen
    if (this.old !== undefined || this.seen.size < 2) return undefined
    return `the program uses several models: ${this.listSeen()}. Say which to replace, as in --model ${first}=${this.model}.`
  }

  refuseAmbiguity(): void {
    const fault = this.ambiguity()
    if (fault) throw badInput(fault)
  }

  /** Known only once the program has answered every case, as any of them may take another path. */
  refuseUnused(samples: Sample[]): void {
    if (!samples.some(isGraded)) return
    if (this.seen.size === 0)
      throw badInput(
        "the program made no call through Dualgrade's relay, so its model cannot be replaced. Have its client read ANTHROPIC_BASE_URL and ANTHROPIC_API_KEY.",
      )
    if (this.old !== undefined && !this.seen.has(this.old))
      throw badInput(`the program never calls ${this.old}. Name one of its models: ${this.listSeen()}.`)
  }

  private listSeen(): string {
    return listOf([...this.seen].toSorted().map((model) => oneLine(model, 200)))
  }

  /** The new model may not take a parameter that the old one did, and the program may carry on without it. */
  rejectionNotes(samples: Sample[]): Note[] {
    const exchanges = samples.flatMap((sample) => sample.exchanges ?? [])
    const recovered = exchanges.find(({ afterRejection }) => afterRejection)?.afterRejection
    const failed = samples.some((sample) => !isGraded(sample) && sample.error.kind === 'rejected')
    if (!recovered && !failed) return []
    const before = recovered
      ? `The program carried on after a rejected request: ${oneLine(recovered, 200)} `
      : ''
    const message = `${before}Only the model was replaced. If ${this.model} needs other parameters, change them in the program.`
    return [{ kind: 'caveat', message }]
  }
}
