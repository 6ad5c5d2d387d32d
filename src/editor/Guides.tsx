'use client'
import { Color, Vector3, type ColorRepresentation, type Group, type Object3D } from 'three'
import { useThree } from '@react-three/fiber'
import { useEffect, useRef, useState } from 'react'
import { guideEvents, type GuidesEvent } from '../core/drag/guides.js'
import type { Guide } from '../core/drag/modifier.js'
import { readVec } from '../core/math/vec.js'
import { checked, OptionReader, size, type OptionTable } from '../core/options.js'
import { useGaps } from './useGaps.js'
import { color } from './widget/options.js'
import type { Sketch } from './widget/Sketch.js'
import { Widget } from './widget/Widget.js'

export interface GuidesProps {
  /** @default #e11d74 */
  color?: ColorRepresentation
  /**
   * The width of the lines, in CSS pixels. Their ends are marked with squares four times as wide.
   * @default 1.5
   */
  width?: number
  /**
   * Inside a `<DragGroup>`, shows the gaps from the moving or selected item to the nearest wall or item on each side. A
   * function gives the text for a length, which is in the units of the item's parent.
   * @default false
   */
  distances?: boolean | ((length: number) => string)
}

const guidesOptions = {
  color: color('#e11d74'),
  width: size(1.5),
  distances: checked<GuidesProps['distances']>(
    false,
    (given) => /boolean|function/.test(typeof given),
    'true, or a function from a length to its text',
  ),
} satisfies OptionTable<GuidesProps>

function draw(
  sketch: Sketch,
  { paths, width, ...picture }: Required<Omit<GuidesProps, 'distances'>> & { paths: Vector3[][] },
): void {
  const paint = { color: new Color(picture.color), opacity: 1 }
  for (const path of paths) {
    for (const [i, point] of path.entries()) {
      if (i) sketch.connect(path[i - 1], point, width, paint)
      sketch.connect(point, point, 4 * width, paint)
    }
  }
}

/** Draws what the scene's handles are being snapped to, and the gaps round an item, on top of everything. */
export function Guides(props: GuidesProps) {
  const invalidate = useThree((state) => state.invalidate)
  const group = useRef<Group>(null)
  const [{ shown, reader }] = useState(() => ({ shown: new Map<Object3D, Guide[]>(), reader: new OptionReader() }))
  const { distances, ...settings } = reader.read(guidesOptions, props)
  const gaps = useGaps(distances)

  useEffect(() => {
    const events = guideEvents(group.current!)
    function show({ handle, guides }: GuidesEvent) {
      if (guides.length) shown.set(handle, guides)
      else shown.delete(handle)
      invalidate()
    }
    events.addEventListener('guides', show)
    return () => events.removeEventListener('guides', show)
  }, [shown, invalidate])

  /** Each guide's points, in the world. */
  const paths = () =>
    [...shown].flatMap(([{ parent }, guides]) =>
      guides.map(({ points }) =>
        points.map((given) => {
          const point = readVec('guide', given, new Vector3())
          return parent?.localToWorld(point) ?? point
        }),
      ),
    )

  // The group's world matrix stays the identity, wherever it is in the scene.
  return (
    <group ref={group} name="guides" matrixWorldAutoUpdate={false} userData={{ dollygrip: 'widget' }}>
      <Widget picture={() => ({ ...settings, paths: [...paths(), ...gaps()] })} draw={draw} order={1} />
    </group>
  )
}
