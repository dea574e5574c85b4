/** The time limit of one sample. Of a relayed call, only the attempt that succeeded counts toward it. */
export class Clock {
  private readonly expiry = new AbortController()
  readonly signal = this.expiry.signal
  private timer: NodeJS.Timeout | undefined
  private countedUntil = performance.now()
  private pauses = 0

  constructor(
    private remainingMs: number,
    private readonly reason: Error,
  ) {
    this.count(0)
  }

  pause(): void {
    if (this.pauses++ === 0) this.count(Infinity)
  }

  /** `workedMs` of the pause count after all, but time that calls share counts once. */
  resume(workedMs = 0): void {
    this.pauses--
    this.count(workedMs)
  }

  stop(): void {
    this.pauses = Infinity
    clearTimeout(this.timer)
  }

  private count(atMostMs: number): void {
    const now = performance.now()
    this.remainingMs -= Math.min(atMostMs, now - this.countedUntil)
    this.countedUntil = now
    clearTimeout(this.timer)
    const expire = (): void => this.expiry.abort(this.reason)
    if (this.remainingMs <= 0) expire()
    else if (this.pauses === 0) this.timer = setTimeout(expire, this.remainingMs)
  }
}
