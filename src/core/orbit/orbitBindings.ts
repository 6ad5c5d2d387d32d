import type { Bindings } from '../camera/Rig.js'
import { circlingBindings } from '../circling/circlingBindings.js'
import type { OrbitSettings } from './orbitOptions.js'

/** False for a view such as a plan, where whatever would orbit pans instead. */
export const canTurn = (settings: OrbitSettings) =>
  settings.minPolarAngle < settings.maxPolarAngle || settings.minAzimuthAngle !== settings.maxAzimuthAngle

export function orbitBindings(settings: OrbitSettings): Bindings {
  const { buttons, pan } = settings

  function actionOf(button: keyof typeof buttons, withShift?: boolean): string | undefined {
    const action = buttons[button]
    if (action === 'none') return undefined
    if (action === 'zoom') return action
    const pans = (action === 'pan') !== !!withShift || !canTurn(settings)
    return !pans ? 'orbit' : pan ? 'pan' : undefined
  }

  return circlingBindings(settings, actionOf)
}
