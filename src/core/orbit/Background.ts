import { Frustum, Vector2, Vector3, type Object3D, type Plane, type Ray } from 'three'
import type { RigHost } from '../camera/Rig.js'
import { visitPoints } from '../camera/subject.js'
import type { View } from '../camera/View.js'
import { contentOf } from '../pick/content.js'
import { sphereOf } from '../pick/reach.js'
import type { ScreenView } from '../screen/ScreenView.js'
import type { DepthHit, DepthProbe } from './DepthProbe.js'
import type { OrbitSettings } from './orbitOptions.js'

/** The radii of the rings of rays round a pixel, in heights of the picture. */
const RINGS = [0.02, 0.05, 0.1, 0.17, 0.26, 0.38, 0.55, 0.8, 1.2]
const RAYS_A_RING = 8
/** The most objects whose vertices are read. */
const FEW = 8

function ringsRound(pixel: Vector2, height: number): Vector2[] {
  return RINGS.flatMap((radius, ring) =>
    Array.from({ length: RAYS_A_RING }, (_, i) => {
      // Every other ring is turned by half a step, to look between the rays of the last.
      const angle = (2 * Math.PI * (i + ring / 2)) / RAYS_A_RING
      return new Vector2(Math.cos(angle), Math.sin(angle)).multiplyScalar(radius * height).add(pixel)
    }),
  )
}

/** The four planes in the world through the edges of the picture, facing inwards. */
function sidesOf({ camera }: ScreenView): Plane[] {
  const toClip = camera.projectionMatrix.clone().multiply(camera.matrixWorldInverse)
  return new Frustum().setFromProjectionMatrix(toClip).planes.slice(0, 4)
}

/** Finds content for a gesture that starts on the background. */
export class Background {
  constructor(
    private readonly host: RigHost<OrbitSettings>,
    private readonly probe: DepthProbe,
  ) {}

  /** What a drag turns about: content in the middle of the view. */
  pivot(view: View): DepthHit | undefined {
    const middle = this.probe.centreOf(view)
    return this.#pickRound(view, middle) ?? this.#centreInView(view) ?? this.#placeOnShape(view, middle)
  }

  /** What a zoom goes towards. The centre of a ring's box is a hole, where a zoom would end on an empty picture. */
  near(view: View, pixel: Vector2): DepthHit | undefined {
    return this.#pickRound(view, pixel) ?? this.#placeOnShape(view, pixel)
  }

  /** Casts a fixed pattern of rays, outward from a pixel. */
  #pickRound(view: View, start: Vector2): DepthHit | undefined {
    const pixels = [start, ...ringsRound(start, this.probe.height)]
    return this.probe.pick(view, ...pixels.filter((pixel) => this.probe.isInPicture(view, pixel)))
  }

  #centreInView(view: View): DepthHit | undefined {
    const box = this.probe.contentBox()
    if (!box) return undefined
    const point = box.getCenter(new Vector3())
    const isInView = view.depthOf(point) > 0 && this.probe.isInPicture(view, this.probe.screenOf(view).project(point))
    return isInView ? { point, box } : undefined
  }

  /**
   * Rays miss what is thin, small or see-through, so this goes by the vertices of the part that is in view. It takes
   * what shows at their middle, or else the one that is nearest to the pixel.
   */
  #placeOnShape(view: View, pixel: Vector2): DepthHit | undefined {
    const { camera, settings } = this.host
    const box = this.probe.contentBox()
    if (!box) return undefined
    const screen = this.probe.screenOf(view)
    const ray = screen.rayThrough(pixel)
    const sides = sidesOf(screen)
    const objects = this.#objectsNear(screen.of().rayThrough(pixel), sides)
    const clippingPlanes = [...sides, ...(settings.renderer?.clippingPlanes ?? [])]
    const sum = new Vector3()
    let count = 0
    let nearest: Vector3 | undefined
    visitPoints(objects, camera, { exact: true, renderer: { ...settings.renderer, clippingPlanes } }, (point) => {
      sum.add(point)
      count++
      if (!nearest || ray.distanceSqToPoint(point) < ray.distanceSqToPoint(nearest)) nearest = point.clone()
    })
    if (!nearest) return undefined
    return this.probe.pick(view, screen.project(sum.divideScalar(count))) ?? { point: nearest, box }
  }

  /** The few objects in view that are nearest to a ray in the world, judged by their spheres. */
  #objectsNear(ray: Ray, sides: Plane[]): Object3D[] {
    const inView = []
    for (const object of contentOf(this.probe.scene!, { camera: this.host.camera })) {
      const { center, radius } = sphereOf(object)
      if (sides.every((side) => side.distanceToPoint(center) >= -radius))
        inView.push({ object, gap: ray.distanceToPoint(center) - radius })
    }
    inView.sort((a, b) => a.gap - b.gap)
    return inView.slice(0, FEW).map(({ object }) => object)
  }
}
