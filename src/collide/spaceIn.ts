import { Vector3 } from 'three'
import type { BodyOptions } from '../core/camera/collider.js'
import { isPositive, requireObject } from '../core/checks.js'
import { bodyOptions, usableRadius, withScaledDefaults } from '../core/fly/bodyOptions.js'
import type { Vec } from '../core/math/vec.js'
import { checked, direction, OptionReader } from '../core/options.js'
import { BodySpace } from './BodySpace.js'
import { sceneOf, type SceneCollider } from './createCollider.js'
import { NearbyMeshes } from './NearbyMeshes.js'
import { TriangleCache } from './route/TriangleCache.js'

export interface WalkerOptions extends BodyOptions {
  /**
   * Which way is up, in the world.
   * @default [0, 1, 0]
   */
  up?: Vec
}

/** Metres a second: the default pace of a tour. */
const STROLL = 1.2

export function readWalkerOptions(options: WalkerOptions) {
  const speed = checked(STROLL, isPositive, 'units a second, above 0')
  const table = { ...bodyOptions, speed, up: direction(new Vector3(0, 1, 0)) }
  const settings = new OptionReader().read(table, withScaledDefaults(requireObject('options', options), STROLL))
  return { ...settings, radius: usableRadius(settings) }
}

/** Where a body with these options can be in a collider, as the scene is now. */
export function spaceIn(collider: SceneCollider, options: WalkerOptions): BodySpace {
  const nearby = new NearbyMeshes(sceneOf(collider))
  const settings = readWalkerOptions(options)
  nearby.update(true)
  return new BodySpace(new TriangleCache(nearby), settings.up, settings)
}
