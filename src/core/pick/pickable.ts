import { checked } from '../options.js'
import type { Pickable } from './pickVisible.js'

/** A list may hold null, for an object that has not mounted. */
const isPickable = (given: object) => !given || 'raycast' in Object(given) || 'current' in Object(given)

/** The kind of an option that says what to pick among, where `false` is nothing. */
export const pickable = () =>
  checked<Pickable | false | undefined>(
    undefined,
    (given: object) => [given].flat().every(isPickable),
    'an object, a ref, a collider or a list of them',
  )
