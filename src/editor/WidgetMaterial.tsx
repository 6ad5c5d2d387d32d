'use client'
import { DoubleSide } from 'three'
import type { ThreeElements } from '@react-three/fiber'

interface WidgetMaterialProps extends Pick<
  ThreeElements['meshBasicMaterial'],
  'color' | 'map' | 'opacity' | 'vertexColors'
> {
  /** Draws over the scene, whatever is in front. */
  onTop?: boolean
}

/** The material of the kit's flat widgets, which shows the same from either side and in any light or fog. */
export function WidgetMaterial({ onTop = false, ...material }: WidgetMaterialProps) {
  return (
    <meshBasicMaterial
      {...material}
      transparent={onTop || material.opacity !== undefined}
      depthTest={!onTop}
      depthWrite={!onTop}
      side={DoubleSide}
      forceSinglePass
      toneMapped={false}
      fog={false}
    />
  )
}
