import { Vector3, type Vector2 } from 'three'
import { failValue } from '../checks.js'
import { hasNonFinite, isSameValue } from '../data.js'
import type { Modifier, ModifierContext } from '../drag/modifier.js'
import { ownBox } from '../drag/ownBox.js'
import { heldPointOf, poseMatrix, posePosition } from '../drag/poseMatrix.js'
import type { Inferred } from '../math/vec.js'
import { ON_TARGET, pullAlong, readReach, strongest, type Pull, type SnapOptions } from './magnet.js'

/** Gives any constraint magnetic stops. Between them it moves as usual. */
export function snapToValues<Value>(
  values: readonly NoInfer<Value | Inferred<Value>>[],
  options: SnapOptions = {},
): Modifier<Value> {
  if (!Array.isArray(values)) failValue('values', values, 'a list of values, such as [0, 0.5, 1]')
  const reach = readReach(options)
  return (value, context) => {
    if (context.keys.alt) return value
    const pullOf = typeof value === 'number' ? pullsOnNumber(value, context) : pullsOnPlace(value, context)
    const stops = (values as Value[]).filter((stop) => !hasNonFinite(stop)).map((stop) => ({ stop, ...pullOf(stop) }))
    const found = strongest(stops, reach, !context.pointer)
    if (!found) return value

    const { stop } = found
    const { constraint } = context
    const mark = typeof stop === 'number' ? grabbedPointOf(context)(stop) : posePosition(constraint, stop)
    context.guides.push({ points: [mark], holds: (final) => isSameValue(final, constraint.clamp?.(stop) ?? stop) })
    return stop
  }
}

/** Where each value would put the point that was grabbed. For a key, it is the handle's far corner. */
function grabbedPointOf<Value>({ constraint, grab, handle }: ModifierContext<Value>): (value: Value) => Vector3 {
  if (grab) return heldPointOf(constraint, grab)
  const box = ownBox(handle)
  const corner = box.isEmpty() ? new Vector3() : box.min.length() > box.max.length() ? box.min : box.max
  return (value) => corner.clone().applyMatrix4(poseMatrix(constraint, value))
}

/** A number is measured along its track, since a dial's 0 and 2π, or the two ways through a crossing, show at one place. */
function pullsOnNumber<Value>(value: number, context: ModifierContext<Value>): (stop: Value) => Pull {
  const { view, pointer, latest } = context
  const pointAt = grabbedPointOf(context) as (value: number) => Vector3
  const nudge = 1e-6 * (1 + Math.abs(value))
  const [before, here, after] = [value - nudge, value, value + nudge].map(pointAt)
  const perUnit = view
    .project(after)
    .sub(view.project(before))
    .divideScalar(2 * nudge)
  // A track that is seen end-on would have every stop within reach.
  const squareOn = after.distanceTo(before) / (2 * nudge) / view.pixelSizeAt(here)
  const pixelsPerUnit = Math.max(perUnit.length(), squareOn / 10)
  // A `step` has rounded the value, so the pointer itself may be nearer to a stop.
  const offBy = pointer ? pointer.pixel.clone().sub(view.project(here)).dot(perUnit) / pixelsPerUnit ** 2 : 0

  return (stop) => {
    const [byValue, byPointer] = [value, value + offBy].map((wanted) =>
      pullAlong(stop as number, latest as number, wanted, pixelsPerUnit),
    )
    return byPointer.pixels < byValue.pixels ? byPointer : byValue
  }
}

function pullsOnPlace<Value>(value: Value, context: ModifierContext<Value>): (stop: Value) => Pull {
  const { constraint, view, pointer, grab } = context
  const pointAt = (place: Value) => posePosition(constraint, place).add(grab?.offset ?? new Vector3())
  const [latest, proposed] = [context.latest, value].map((place) => view.project(pointAt(place)))
  const onwards = (pixel: Vector2) => pixel.clone().sub(latest)

  return (stop) => {
    const point = pointAt(stop)
    const pixel = view.project(point)
    const pixels = Math.min(pixel.distanceTo(proposed), pixel.distanceTo(pointer?.pixel ?? proposed))
    return {
      pixels: view.isAhead(point) ? pixels : Infinity,
      isHeld: pixel.distanceTo(latest) < ON_TARGET,
      isAhead: onwards(pixel).dot(onwards(proposed)) > 0,
    }
  }
}
