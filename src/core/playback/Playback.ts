import { MathUtils } from 'three'
import { failValue } from '../checks.js'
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
export interface Playable {
  readonly length: number
  readonly closed: boolean
  /** Brings a value between 0 and `length`. A closed path or track wraps it. */
  clamp(value: number): number
}

/** How many unanswered proposals are remembered, so that one which comes back late is not taken for a seek. */
const REMEMBERED = 1000

/** A play head: a value that plays, that input can push, and that the app may control. */
export class Playback {
  /** What playing and input go on from: the last proposal, or the last seek. */
  #head?: number
  /** The `value` option at the last render. */
  #given?: number
  readonly #proposals: number[] = []
  /** It is null while there is nothing to play, and undefined until the first settings. */
  #playable?: Playable | null
  #playing = false
  #direction = 1
  #finished = false
  /** Whether it has finished, and `onFinish` waits for the camera to show that. */
  #finishIsDue = false

  /** `tell` calls the app's `onValueChange`. */
  constructor(
    private readonly host: RigHost<Settings<typeof playbackOptions> & { speed: number }>,
    private readonly tell: (value: number) => void,
  ) {}

  /** What shows: the head while playing, and otherwise the app's `value`, if it gives one. */
  get value(): number {
    return this.#clamp(this.#playing ? this.#head : (this.#given ?? this.#head))
  }

  /** Follows the host's settings. */
  configure(playable: Playable | null): void {
    const { value, defaultValue, playing, transitionTime } = this.host.settings
    const isFirst = this.#playable === undefined
    const starts = playing && !this.#playing
    if (value !== this.#given) this.#follow(value)
    if (playable) this.#head = (starts ? value : undefined) ?? this.#head ?? defaultValue
    this.#playable = playable
    this.#playing = playing && !!playable
    this.#finished &&= playing
    if (!starts || !playable || !this.#stopsAt(this.value, playable)) return
    this.#head = playable.length - this.value
    // At first the controller is still being constructed, which is too soon to call the app.
    if (isFirst) return
    this.seek(this.#head)
    this.host.glide(transitionTime)
  }

  seek(value: number): void {
    if (typeof value !== 'number') failValue('value', value, 'a number')
    if (!Number.isFinite(value)) return
    this.#head = this.#clamp(value)
    if (this.#given !== undefined) this.#proposals.push(this.#head)
    if (this.#proposals.length > REMEMBERED) this.#proposals.shift()
    this.tell(this.#head)
    this.host.wake()
  }

  /** Moves on by `push`, and by `seconds` of playing. It is true while it plays. */
  advance(push: number, seconds: number): boolean {
    const playable = this.#playable!
    const playing = this.#playing
    // If the app has capped the last proposals, a push the other way starts from what the camera shows.
    if (push * (this.#clamp(this.#head) - this.value) < 0) this.#head = this.value
    const from = this.#clamp(this.#head)
    const pushed = this.#clamp(from + push)
    const to = playing ? this.#play(pushed, seconds, playable) : pushed
    if (to !== from) this.seek(to)

    const finished = playing && this.#stopsAt(to, playable)
    this.#finishIsDue ||= finished && !this.#finished
    this.#finished = finished
    return playing && !finished
  }

  announceFinish(): void {
    if (!this.#finishIsDue) return
    this.#finishIsDue = false
    this.host.settings.onFinish?.()
  }

  stop(): void {
    this.#finished = this.#finishIsDue = false
  }

  /** Takes a new `value`, which is either one of the proposals or a seek. Without one, the head stays where it shows. */
  #follow(value: number | undefined): void {
    const answered = this.#proposals.indexOf(value!) + 1
    this.#proposals.splice(0, answered)
    // With no later proposal to go on from, the head is at `value` even if that is an old proposal.
    if (!answered || !this.#proposals.length) this.#head = value ?? this.value
    this.#given = value
  }

  #clamp(value = this.host.settings.defaultValue): number {
    return this.#playable?.clamp(value) ?? value
  }

  #endOf(playable: Playable): RailEnd {
    return this.host.settings.end ?? (playable.closed ? 'loop' : 'stop')
  }

  #stopsAt(value: number, playable: Playable): boolean {
    return (
      !playable.length ||
      (this.#endOf(playable) === 'stop' && value === (this.host.settings.speed < 0 ? 0 : playable.length))
    )
  }

  #play(from: number, seconds: number, playable: Playable): number {
    const { length } = playable
    const end = this.#endOf(playable)
    if (end !== 'bounce') this.#direction = 1
    const next = from + this.#direction * this.host.settings.speed * seconds
    if (end === 'stop' || !length || next === from) return MathUtils.clamp(next, 0, length)
    const lap = MathUtils.euclideanModulo(next, end === 'loop' ? length : 2 * length)
    if (lap <= length) return lap
    this.#direction *= -1
    return 2 * length - lap
  }
}
