'use client'
import {
  Color,
  DataTexture,
  LinearFilter,
  MathUtils,
  SRGBColorSpace,
  type ColorRepresentation,
  type Vector3,
} from 'three'
import { useEffect, useImperativeHandle, useMemo, useRef, type Ref } from 'react'
import type { Segment } from './PixelMesh.js'
import { PixelSegments } from './PixelSegments.js'

export type ShowDots = (positions: Vector3[]) => void

interface DotsProps {
  /** Pixels across. */
  size: number
  fill: ColorRepresentation
  outline: ColorRepresentation
  renderOrder: number
  /** Gets the function that places the dots, in the parent's space. It can be called on every frame. */
  ref: Ref<ShowDots>
}

/** A disc with a 2 px outline, at twice its size for dense screens. */
function drawDot(size: number, fill: number, outline: number): DataTexture {
  const side = 2 * size
  const pixels = new Uint8Array(4 * side * side)
  for (let i = 0; i < side * side; i++) {
    const depth = size - Math.hypot((i % side) + 0.5 - size, Math.floor(i / side) + 0.5 - size)
    const { r, g, b } = new Color(outline).lerp(new Color(fill), MathUtils.clamp(depth - 4, 0, 1)).convertLinearToSRGB()
    pixels.set(
      [r, g, b, MathUtils.clamp(depth, 0, 1)].map((part) => Math.round(255 * part)),
      4 * i,
    )
  }
  return Object.assign(new DataTexture(pixels, side, side), {
    colorSpace: SRGBColorSpace,
    minFilter: LinearFilter,
    magFilter: LinearFilter,
    needsUpdate: true,
  })
}

/** Any number of dots that keep their size on screen, over everything else, in one draw call. */
export function Dots({ size, fill, outline, renderOrder, ref }: DotsProps) {
  const fillHex = new Color(fill).getHex()
  const outlineHex = new Color(outline).getHex()
  const map = useMemo(() => drawDot(size, fillHex, outlineHex), [size, fillHex, outlineHex])
  useEffect(() => () => map.dispose(), [map])

  // A segment of no length is drawn as a square.
  const squares = useRef<Segment[]>([])
  useImperativeHandle(
    ref,
    () => (positions) => {
      squares.current = positions.map((position) => [position, position])
    },
    [],
  )

  return <PixelSegments segments={() => squares.current} width={size} map={map} onTop renderOrder={renderOrder} />
}
