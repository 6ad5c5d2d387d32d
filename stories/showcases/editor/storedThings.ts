import { transformOrders } from 'dollygrip'
import { sift, type Format } from '../../parts/useStored.js'
import { firstThings } from './things.js'
import type { Thing } from './Viewport.js'

type Stored = Pick<Thing, 'name' | 'transform'>

const areNumbers = (list: readonly number[], count: number) => list.length === count && list.every(Number.isFinite)

const isThing = ({ name, transform: { order, position, quaternion, scale, pivot } }: Stored) =>
  firstThings.some((thing) => thing.name === name) &&
  transformOrders.includes(order) &&
  [position, scale, pivot].every((list) => areNumbers(list, 3)) &&
  areNumbers(quaternion, 4) &&
  !scale.includes(0)

/** The browser keeps each thing's name and transform. The shapes and colours are the editor's own. */
export const thingsFormat: Format<Thing[]> = {
  initial: firstThings,
  read(stored) {
    const { value: found, unread } = sift(stored, isThing)
    const transforms = new Map(found.map(({ name, transform }) => [name, transform]))
    const value = firstThings.map((thing) => ({ ...thing, transform: transforms.get(thing.name) ?? thing.transform }))
    return { value, unread }
  },
  write: (things, unread) => [...things.map(({ name, transform }) => ({ name, transform })), ...unread],
}
