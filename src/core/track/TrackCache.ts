import { isSameValue } from '../data.js'
import { CameraTrack, type TrackOptions } from './CameraTrack.js'
import { readKeyframes, type CameraKeyframe, type CheckedKeyframe } from './keyframes.js'

/** Makes a track only when the keyframes or the options differ from the last, so that both can be written inline. */
export class TrackCache {
  #last?: { checked: CheckedKeyframe[]; options: TrackOptions; track: CameraTrack }

  /** It is null if there are no keyframes. */
  get(given: readonly CameraKeyframe[] | CameraTrack, options: TrackOptions): CameraTrack | null {
    if (given instanceof CameraTrack) return given
    if (given.length === 0) return null
    const last = this.#last
    // The checked copies leave out the app's own fields, which may be anything, and show a change made in place.
    const checked = readKeyframes(given)
    const isSame = last && isSameValue(checked, last.checked) && isSameValue(options, last.options)
    const track = isSame ? last.track : new CameraTrack(given, options)
    this.#last = { checked, options, track }
    return track
  }
}
