// Tells the scenery that surrounds a model, or lies under it, from the model.
import {
  BackSide,
  DoubleSide,
  Triangle,
  Vector3,
  type Box3,
  type Material,
  type Mesh,
  type Object3D,
  type Texture,
} from 'three'
import { boxOf, drawsItsVertices, hasOwnBounds } from './boxOf.js'
import { isLine, isMarkedContent, isPoints, materialAt } from './visibility.js'

/** About how many triangles are looked at to judge a shape. */
const SAMPLES = 64
/** A box that is thinner than this share of its length is flat, and sides that differ by less are equal. */
const SLIGHT = 1e-3
/**
 * Distances from the middle of a box, where 1 is to its faces. A shell has no vertex within `HOLLOW`. A ball reaches 1, a
 * dome's rim 1.41 and a room's corner 1.73, so `BALL` and `DOME` lie between those.
 */
const [HOLLOW, BALL, DOME] = [0.5, 1.2, 1.5]
/** The whole body of the shader with which drei's `<Html occlude="blending">` cuts a hole in the canvas. */
const CLEARS = /{\s*gl_FragColor = vec4\(0\.0, 0\.0, 0\.0, 0\.0\);\s*}/

type AnyMaterial = Material & { map?: Texture | null; isShaderMaterial?: boolean; fragmentShader?: string }

const isLit = (material: Material) => 'emissive' in material

/**
 * Whether an object is a sky, stars, a ground dome, an endless grid, a shadow catcher or a label's mask. `'perhaps'` is
 * for what looks like one but could be a model. `eye` is the camera's place in the world.
 */
export function isBackdrop(object: Object3D, eye?: Vector3): boolean | 'perhaps' {
  const mesh = object as Mesh
  const material: AnyMaterial | undefined = materialAt({ object })
  if (!material || !mesh.geometry || isLine(object) || 'isSprite' in object || hasOwnBounds(object)) return false
  const isOrdinary = isPoints(object) ? material.depthWrite : isLit(material) && material.side !== BackSide
  if (isOrdinary || isMarkedContent(object)) return false
  const box = boxOf(mesh)
  const [thickness, , length] = box
    .getSize(new Vector3())
    .toArray()
    .sort((a, b) => a - b)
  if (!(thickness > SLIGHT * length)) return !isPoints(object) && !isLit(material) && isOverlay(material)
  if (!drawsItsVertices(mesh)) return false

  const holdsEye = () => !!eye && box.containsPoint(eye.clone().applyMatrix4(object.matrixWorld.clone().invert()))
  if (isPoints(object)) return !!reachOfShell(mesh, box) && (holdsEye() || 'perhaps')
  return isSky(mesh, material, box, length - thickness < SLIGHT * length, holdsEye)
}

/** Judges the material of a flat, unlit sheet. */
function isOverlay({ type, transparent, depthWrite, map, isShaderMaterial, fragmentShader }: AnyMaterial) {
  if (type.startsWith('Shadow') || CLEARS.test(fragmentShader ?? '')) return true
  if (!transparent) return false
  if (depthWrite) return !!isShaderMaterial && !map
  // A picture from a file may be a baked shadow, or all that there is to see.
  return isShaderMaterial || map?.isRenderTargetTexture || (!!map && 'isCanvasTexture' in map) || 'perhaps'
}

/** A sky is a shell that is seen from inside. So is a room, but that has corners and is drawn as a solid thing. */
function isSky(mesh: Mesh, material: AnyMaterial, box: Box3, hasEqualSides: boolean, holdsEye: () => boolean): boolean {
  const { side, transparent, depthWrite, isShaderMaterial, map } = material
  const looksPainted = !transparent && (!depthWrite || (isShaderMaterial && side === DoubleSide))
  if (looksPainted && holdsEye()) return !!reachOfShell(mesh, box)
  const reach = side !== DoubleSide && reachOfShell(mesh, box, side === BackSide ? 1 : -1)
  if (!reach) return false
  if (isLit(material)) return hasEqualSides && reach < BALL
  return !depthWrite || !!isShaderMaterial || reach < DOME || (hasEqualSides && !!map)
}

/**
 * How far a hollow shape reaches from the middle of its box. There is no answer if a vertex is near that middle, or if a
 * face does not look the way that `facing` asks: 1 for outwards, and -1 for inwards.
 */
function reachOfShell({ geometry }: Mesh, box: Box3, facing = 0): number | undefined {
  const { index, attributes } = geometry
  if (!attributes.position?.array) return undefined
  const middle = box.getCenter(new Vector3())
  const halfSize = box.max.clone().sub(middle)
  const triangles = Math.floor((index ?? attributes.position).count / 3)
  const [triangle, normal] = [new Triangle(), new Vector3()]
  let reach = 0
  for (let i = 0; i < triangles; i += Math.ceil(triangles / SAMPLES)) {
    for (const [j, corner] of [triangle.a, triangle.b, triangle.c].entries()) {
      corner.fromBufferAttribute(attributes.position, index?.getX(3 * i + j) ?? 3 * i + j)
      const distance = corner.sub(middle).divide(halfSize).length()
      if (distance < HOLLOW) return undefined
      reach = Math.max(reach, distance)
    }
    if (facing * triangle.getNormal(normal).dot(triangle.a) < 0) return undefined
  }
  return reach
}
