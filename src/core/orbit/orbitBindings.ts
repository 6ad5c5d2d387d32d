import type { Bindings } from '../camera/Rig.js'
import type { OrbitSettings } from './orbitOptions.js'

/** False for a view such as a plan, where whatever would orbit pans instead. */
export const canTurn = (settings: OrbitSettings) =>
  settings.minPolarAngle < settings.maxPolarAngle || settings.minAzimuthAngle !== settings.maxAzimuthAngle

export function orbitBindings(settings: OrbitSettings): Bindings {
  const { keys, buttons, pan, touch, wheel, cooperative } = settings

  function actionOf(button: keyof typeof buttons, withShift?: boolean): string | undefined {
    const action = buttons[button]
    if (action === 'none') return undefined
    if (action === 'zoom') return action
    const pans = (action === 'pan') !== !!withShift || !canTurn(settings)
    return !pans ? 'orbit' : pan ? 'pan' : undefined
  }

  // A finger that does nothing alone is still followed, since a second may join it.
  const finger = touch ? (actionOf('left') ?? 'none') : undefined
  return {
    key: (code) => keys[code],
    press: (button, withShift) => (button === 'touch' ? finger : actionOf(button, withShift)),
    wheel: (_, engaged) => !!wheel && (engaged || !cooperative),
    swipes: !touch ? 'none' : cooperative ? 'two-finger' : 'all',
    needsFocus: cooperative,
  }
}
