// What a gesture has done, for the app, the readout and a screen reader.
import { Euler, MathUtils, Quaternion } from 'three'
import { roundOff } from '../math/roundOff.js'
import type { Edit } from './edit.js'
import type { PartGrab } from './grabPart.js'
import type { GizmoMode, Part } from './parts.js'
import type { GizmoValue } from './value.js'

/** The second argument of a gizmo's `onChange` and `onChangeEnd`. */
export interface GizmoDetail {
  mode: GizmoMode
  /** The grip's axes, such as `'x'` or `'xz'`. It is `'xyz'` for the even scale, and `'view'` for the plane of the screen. */
  axes: string
  /** Since the gesture began: the distance in the world, the angle in radians with its whole turns, or the factor. */
  amount: number
}

export function detailOf({ part, layout }: PartGrab, edit: Edit): GizmoDetail {
  const { mode, axes, shape } = part
  if (edit.mode === 'rotate') return { mode, axes, amount: edit.angle }
  if (edit.mode === 'scale') return { mode, axes, amount: edit.factor }
  return { mode, axes, amount: shape === 'arrow' ? edit.offset.dot(layout.axisOf(part)) : edit.offset.length() }
}

const rounded = (number: number, decimals: number) => `${roundOff(number, decimals)}`

/** "X 1.25", "Y 90°" or "× 1.2". A distance has as many decimals as tell one pixel, of `unit`, from the next. */
export function spellDetail({ mode, axes, amount }: GizmoDetail, unit: number): string {
  const name = axes.length > 2 ? '' : `${axes.toUpperCase()} `
  if (mode === 'rotate') return `${name}${rounded(MathUtils.radToDeg(amount), 1)}°`
  if (mode === 'scale') return `${name}× ${rounded(amount, 2)}`
  return name + rounded(amount, MathUtils.clamp(Math.ceil(-Math.log10(unit)), 2, 12))
}

/** "move along X", "turn about Y" or "scale evenly". */
function nameOf({ mode, axes, sign }: Part): string {
  const letters = `${sign < 0 ? 'minus ' : ''}${axes.toUpperCase().split('').join(' and ')}`
  if (mode === 'translate') return axes === 'view' ? 'move across the view' : `move along ${letters}`
  if (mode === 'rotate') return axes === 'view' ? 'turn in the view' : `turn about ${letters}`
  return axes === 'xyz' ? 'scale evenly' : `scale along ${letters}`
}

/** The numbers of a transform that a mode changes. */
function spellTransform({ position, quaternion, scale }: GizmoValue, mode: GizmoMode): string {
  const list = (numbers: number[], decimals: number) => numbers.map((each) => rounded(each, decimals)).join(', ')
  if (mode === 'translate') return `at ${list(position, 3)}`
  if (mode === 'scale') return `scaled ${list(scale, 3)}`
  // With Y first, a turn about the upright reads as one angle all the way round.
  const { x, y, z } = new Euler().setFromQuaternion(new Quaternion(...quaternion).normalize(), 'YXZ')
  return `turned ${list([x, y, z].map(MathUtils.radToDeg), 1)} degrees`
}

/** "move along X, 1 of 14, at 1, 0, 0". */
export function spellGizmo(parts: readonly Part[], current: Part, value?: GizmoValue): string {
  const place = `${nameOf(current)}, ${parts.indexOf(current) + 1} of ${parts.length}`
  if (current.side) return `${place}, size ${rounded(current.side.length, 3)}`
  return value ? `${place}, ${spellTransform(value, current.mode)}` : place
}
