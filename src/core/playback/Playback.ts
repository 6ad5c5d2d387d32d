import { MathUtils } from 'three'
import { ControlledValue } from '../ControlledValue.js'
import { callback, number, oneOf, plain, size, type Settings } from '../options.js'
import type { RigHost } from '../camera/Rig.js'

export type RailEnd = 'stop' | 'loop' | 'bounce'

/** What a rail and a keyframed camera both take. */
export interface PlaybackOptions {
  /**
   * The `value` at which an uncontrolled camera starts.
   * @default 0
   */
  defaultValue?: number
  /**
   * Moves on at `speed`. Starting again at the end goes back to the start.
   * @default false
   */
  playing?: boolean
  /**
   * What playing does at the end. `'bounce'` goes back and forth, facing the same way.
   * @default 'loop' on a closed path, else 'stop'
   */
  end?: RailEnd
  /** Playing has stopped at the end. */
  onFinish?: () => void
  /**
   * Seconds that the camera takes to glide to its place, when it is enabled, starts again, or takes over from another.
   * @default 1
   */
  transitionTime?: number
}

export const playbackOptions = {
  value: number(undefined),
  defaultValue: number(0),
  playing: plain(false),
  end: oneOf<RailEnd | undefined>(undefined, ['stop', 'loop', 'bounce']),
  onFinish: callback<(() => void) | undefined>(),
  transitionTime: size(1),
}

/** What is played, from 0 to `length`: a path by distance, or a track by time. */
export interface Span {
  readonly length: number
  readonly closed: boolean
  /** Brings a value into the span. A closed one wraps. */
  clamp(value: number): number
}

/** A play head: a value that plays, that input can push, and that the app may control. */
export class Playback {
  readonly #value: ControlledValue<number>
  /** It is null while there is nothing to play, and undefined until the first settings. */
  #span?: Span | null
  #rate = 1
  #direction = 1
  #wasPlaying = false
  #finished = false

  /** `tell` calls the app's `onValueChange`. */
  constructor(
    private readonly host: RigHost<Settings<typeof playbackOptions>>,
    private readonly tell: (value: number) => void,
  ) {
    // When the app has let the time for an answer pass, what is drawn falls back to its value, which needs a frame.
    this.#value = new ControlledValue((settle) =>
      host.platform.afterRenders(() => {
        settle()
        host.wake()
      }),
    )
  }

  /** The app's value, if it controls it. */
  get value(): number {
    return this.#clamp(this.#value.shown)
  }

  /** The value to draw. It is ahead of `value` while an app that takes every proposal is late with its render. */
  get drawn(): number {
    return this.#clamp(this.#value.expected)
  }

  /** Follows the host's settings. `rate` is how far it plays in a second, and may be negative. */
  configure(span: Span | null, rate: number): void {
    const { value, defaultValue, playing, transitionTime } = this.host.settings
    const isFirst = this.#span === undefined
    const starts = playing && !this.#wasPlaying
    this.#value.follow(value, span ? defaultValue : undefined)
    this.#span = span
    this.#rate = rate
    this.#wasPlaying = playing && !!span
    this.#finished &&= playing
    if (!starts || !span || !this.#stopsAt(this.value, span)) return
    const start = span.length - this.value
    if (!isFirst) {
      this.seek(start)
      this.host.glide(transitionTime)
    } else if (!this.#value.controlled) {
      // The controller is still being constructed, which is too soon to call the app.
      this.#value.propose(start, () => {})
    }
  }

  seek(value: number): void {
    if (!Number.isFinite(value)) return
    const clamped = this.#clamp(value)
    this.#value.propose(clamped, () => this.tell(clamped))
    this.host.wake()
  }

  /** Moves on by `push`, and by `seconds` of playing. It is true while it plays. */
  advance(push: number, seconds: number): boolean {
    const span = this.#span
    if (!span) return false
    const { playing } = this.host.settings
    // If the app has turned down the last proposals, a push the other way starts from what the camera shows.
    if (push * (this.#clamp(this.#value.latest) - this.drawn) < 0) this.#value.revert()
    const from = this.#clamp(this.#value.latest)
    const pushed = this.#clamp(from + push)
    const to = playing ? this.#play(pushed, seconds, span) : pushed
    if (to !== from) this.seek(to)

    const finished = playing && this.#stopsAt(to, span)
    if (finished && !this.#finished) {
      this.#value.whenSettled(() => this.host.afterWrite(() => this.host.settings.onFinish?.()))
    }
    this.#finished = finished
    return playing && !finished
  }

  stop(): void {
    this.#value.settle()
    this.#value.revert()
    this.#finished = false
  }

  #clamp(value = this.host.settings.defaultValue): number {
    return this.#span?.clamp(value) ?? value
  }

  #endOf(span: Span): RailEnd {
    return this.host.settings.end ?? (span.closed ? 'loop' : 'stop')
  }

  #stopsAt(value: number, span: Span): boolean {
    return !span.length || (this.#endOf(span) === 'stop' && value === (this.#rate < 0 ? 0 : span.length))
  }

  #play(from: number, seconds: number, span: Span): number {
    const { length } = span
    const end = this.#endOf(span)
    if (end !== 'bounce') this.#direction = 1
    const next = from + this.#direction * this.#rate * seconds
    if (end === 'stop' || !length || next === from) return MathUtils.clamp(next, 0, length)
    const lap = MathUtils.euclideanModulo(next, end === 'loop' ? length : 2 * length)
    if (lap <= length) return lap
    this.#direction *= -1
    return 2 * length - lap
  }
}
