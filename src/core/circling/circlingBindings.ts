import type { Bindings } from '../camera/Rig.js'
import type { CirclingSettings } from './circlingOptions.js'

type Button = 'left' | 'middle' | 'right'

/** The bindings of a camera that circles a point. One finger does as the left button does. */
export function circlingBindings(
  { keys, touch, wheel, cooperative }: Omit<CirclingSettings, 'wheel'> & { wheel: unknown },
  actionOf: (button: Button, withShift?: boolean) => string | undefined,
): Bindings {
  // A finger that does nothing alone is still followed, since a second may join it.
  const finger = touch ? (actionOf('left') ?? 'none') : undefined
  return {
    key: (code) => keys[code],
    press: (button, withShift) => (button === 'touch' ? finger : actionOf(button, withShift)),
    wheel: (_, engaged) => !!wheel && (engaged || !cooperative),
    swipes: !touch ? 'none' : cooperative ? 'cooperative' : 'all',
    needsFocus: cooperative,
  }
}
