// Whether a material hides what is behind it, at the place where a ray has hit it.
import {
  AdditiveBlending,
  MultiplyBlending,
  SubtractiveBlending,
  type Intersection,
  type Material,
  type MeshPhysicalMaterial,
  type Texture,
  type Vector2,
} from 'three'
import { drawsColour, isLine, isMarkedContent, isPoints } from './visibility.js'

/** The red, green, blue and alpha of a texture at a mesh's `uv`, from 0 to 1, or nothing if it cannot be read. */
export type ReadTexel = (texture: Texture, uv: Vector2) => number[] | undefined

/** Less opaque than this, a surface shows what is behind it. */
const OPAQUE = 0.9

/** With what drei's transmission material, troika's text and node materials add. */
type AnyMaterial = MeshPhysicalMaterial &
  Partial<Record<'_transmission' | 'isTroikaTextMaterial' | 'opacityNode' | 'transmissionNode', unknown>>

/** These tint what is behind them, as a glow does. */
const tints = ({ blending }: Material) =>
  blending === AdditiveBlending || blending === SubtractiveBlending || blending === MultiplyBlending

/** `'perhaps'` is for what can be seen and pointed at, but through which a handle may well show. */
export function isSolidAt(hit: Intersection, material: Material, readTexel?: ReadTexel): boolean | 'perhaps' {
  const { object } = hit
  const { transparent, opacity, alphaTest, alphaHash } = material
  if (!drawsColour(material)) return false
  const isSurface = !isLine(object) && !isPoints(object)
  const blends = transparent || alphaHash
  const isMarked = isMarkedContent(object)
  if (!isMarked && ((blends && opacity < OPAQUE) || (isSurface && isSeeThrough(material as AnyMaterial)))) return false
  if (!isSurface) return isMarked || !tints(material) || 'perhaps'
  if (!blends && !alphaTest) return true
  const alpha = alphaAt(hit, material as AnyMaterial, readTexel)
  if (alpha === undefined) return isMarked || (!transparent && 'perhaps')
  return alpha * opacity >= alphaTest && (!blends || alpha >= OPAQUE)
}

/** Glass, wireframes, glows, text, and shaders that work out their own opacity. */
function isSeeThrough(material: AnyMaterial): boolean {
  const { transparent, depthWrite, wireframe, transmission, _transmission, transmissionNode } = material
  if (wireframe || transmission > 0 || _transmission || transmissionNode) return true
  if (tints(material) || material.isTroikaTextMaterial) return true
  if (material.opacityNode && (transparent || material.alphaTest > 0 || material.alphaHash)) return true
  return transparent ? /Shader|Shadow/.test(material.type) : !depthWrite
}

/** As three's shaders do, it multiplies the alpha of `map` by the green of `alphaMap`. */
function alphaAt(hit: Intersection, { map, alphaMap }: AnyMaterial, readTexel?: ReadTexel): number | undefined {
  function read(texture: Texture | null | undefined, component: number): number {
    if (!texture) return 1
    const uv = [hit.uv, hit.uv1][texture.channel]
    return (uv && readTexel?.(texture, uv)?.[component]) ?? NaN
  }
  const alpha = read(map, 3) * read(alphaMap, 1)
  return Number.isNaN(alpha) ? undefined : alpha
}
