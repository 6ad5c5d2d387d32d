import type { Object3D, Ray } from 'three'
import { boundsOption, type Bounds } from '../camera/bounds.js'
import type { Collider } from '../camera/collider.js'
import { keyMap, type KeyBindings } from '../camera/keymap.js'
import { sceneOption, type CameraOptions } from '../camera/options.js'
import { partsOf, type FitSubject } from '../camera/subject.js'
import { requireObject, requireOneOf } from '../checks.js'
import { circlingKeys, circlingOptions, type CirclingOptions } from '../circling/circlingOptions.js'
import { limit, number, oneOf, plain, size, vector, type OptionTable, type Settings } from '../options.js'
import { pickable } from '../pick/pickable.js'
import type { Pickable } from '../pick/pickVisible.js'
import { rendererOption, type Clipping } from '../pick/clipping.js'
import type { Vec } from '../math/vec.js'

const orbitKeys = { ...circlingKeys, pan: ['ShiftLeft', 'ShiftRight'], home: ['Home'] }
export type OrbitKeyAction = keyof typeof orbitKeys

const actions = ['orbit', 'pan', 'zoom', 'none'] as const
export type OrbitAction = (typeof actions)[number]
export type Projection = 'perspective' | 'orthographic'
type Buttons = { left: OrbitAction; middle: OrbitAction; right: OrbitAction }

/** Options of every camera that mean something else here. */
interface OwnMeanings {
  /** Action → `KeyboardEvent.code[]`, over the defaults. `[]` unbinds an action; `false` is no keys. */
  keys?: KeyBindings<OrbitKeyAction> | false
  /**
   * A notch covers 15% of the way to what is under the pointer. `'pan'` suits trackpads. A pinch always zooms.
   * @default true
   */
  wheel?: boolean | 'pan'
  /**
   * One finger does as the left button does; two pinch and pan. With `false`, fingers scroll the page.
   * @default true
   */
  touch?: boolean
  /**
   * The left stick pans and zooms, the right one orbits, and the triggers pan down and up.
   * @default false
   */
  gamepad?: boolean
}

/** What an orbit camera takes, but for the scene that it is in. */
export interface OrbitingOptions extends CirclingOptions, OwnMeanings {
  /** A point in the camera's parent's space to face, on mount and when its value changes. */
  target?: Vec
  /** An object, a ref, or `true` for the scene. It is framed once it has content, and kept so until the camera is moved. */
  fit?: FitSubject | boolean | null
  /**
   * What it orbits and zooms about: the point under the pointer, or the target, as a product viewer does.
   * @default pointer
   */
  pivot?: 'pointer' | 'target'
  /**
   * What has depth: objects, refs, a collider, a function from a ray in the world to a distance along it, or `false`.
   * @default the scene
   */
  pick?: Pickable | ((ray: Ray) => number | null | undefined) | false | null
  /**
   * A change is animated, and the focus keeps its size and place.
   * @default the camera's own
   */
  projection?: Projection
  /**
   * What a drag with each button does. Shift swaps orbit and pan.
   * @default { left: 'orbit', middle: 'pan', right: 'pan' }
   */
  buttons?: Partial<Buttons>
  /**
   * `'ground'` is as on a map: a pan keeps the camera's height, a zoom stops at the surface, and two fingers twist.
   * `false` is no panning.
   * @default screen
   */
  pan?: 'screen' | 'ground' | false
  /**
   * How near it zooms, in scene units. With none and no `collider`, it slows near a surface and then goes through.
   * @default 0
   */
  minDistance?: number
  /**
   * How far from the focus it zooms out, in scene units.
   * @default until all the content is about 30 px across
   */
  maxDistance?: number
  /**
   * Radians round `up`, anticlockwise from the front, which is +Z when +Y is up.
   * @default -Infinity
   */
  minAzimuthAngle?: number
  /**
   * Radians round `up`, anticlockwise from the front.
   * @default Infinity
   */
  maxAzimuthAngle?: number
  /** A `Box3`, or `{ x?: [min, max], y?, z? }`, in the camera's parent's space. The camera slides along them. */
  bounds?: Bounds
  /** From `createCollider` or `useCollider`, in `dollygrip/collide`. The camera does not pass through it. */
  collider?: Collider | null
  /**
   * How near the camera may come to the collider, in world units.
   * @default 0.25, and less in a scene that is under 5 units across
   */
  radius?: number
  /**
   * Radians a second that the camera circles, anticlockwise from above. It pauses for input, and under reduced motion.
   * @default 0
   */
  autoRotate?: number
  /**
   * A double-click brings that point to the centre, and halves the distance to it.
   * @default true
   */
  focusOnDoubleClick?: boolean
  /**
   * Pans while a handle is dragged near the edge of the view.
   * @default false
   */
  edgePan?: boolean
}

export interface OrbitOptions extends OrbitingOptions {
  /**
   * What `pick` defaults to, and what `fit: true` frames.
   * @default the root of the camera's ancestors
   */
  scene?: Object3D
  /** The renderer, so that what its clipping planes cut away gives no depth. */
  renderer?: Clipping
}

const defaultButtons: Buttons = { left: 'orbit', middle: 'pan', right: 'pan' }

function readButtons(name: string, given: Partial<Buttons>): Buttons {
  for (const button in requireObject(name, given))
    requireOneOf(`a button in ${name}`, button, Object.keys(defaultButtons))
  const read = (button: keyof Buttons) =>
    requireOneOf(`${name}.${button}`, given[button] ?? defaultButtons[button], actions)
  return { left: read('left'), middle: read('middle'), right: read('right') }
}

function readFit(name: string, given: FitSubject | boolean): OrbitOptions['fit'] {
  if (typeof given !== 'boolean') partsOf(name, given)
  return given
}

const readPick = (name: string, given: OrbitOptions['pick']): OrbitOptions['pick'] =>
  typeof given === 'function' ? given : pickable().read!(name, given as never)

export const orbitOptions = {
  ...circlingOptions,
  keys: keyMap(orbitKeys),
  wheel: oneOf(true, [true, false, 'pan']),
  target: vector(undefined),
  fit: { default: undefined as OrbitOptions['fit'], read: readFit },
  pivot: oneOf('pointer', ['pointer', 'target']),
  pick: { default: undefined as OrbitOptions['pick'], read: readPick },
  projection: oneOf<Projection | undefined>(undefined, ['perspective', 'orthographic']),
  buttons: { default: defaultButtons, read: readButtons },
  pan: oneOf('screen', ['screen', 'ground', false]),
  minAzimuthAngle: limit(-Infinity),
  maxAzimuthAngle: limit(Infinity),
  bounds: boundsOption,
  radius: size(undefined),
  autoRotate: number(0),
  focusOnDoubleClick: plain(true),
  edgePan: plain(false),
  scene: sceneOption,
  renderer: rendererOption,
} satisfies OptionTable<OrbitOptions & Omit<CameraOptions, keyof OrbitOptions>>

export type OrbitSettings = Settings<typeof orbitOptions>
