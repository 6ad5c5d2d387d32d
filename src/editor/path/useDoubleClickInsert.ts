'use client'
import { useEffect } from 'react'
import { alongPath } from '../../core/constraints/path/alongPath.js'
import type { Grip } from '../../dom/drag/Grip.js'
import { isOnScene } from '../../dom/overlays.js'
import { Scope } from '../../dom/Scope.js'
import { useElements } from '../../react/fiber.js'
import type { Editing } from './Editing.js'
import { polylineOf, spanAt, type PathShape } from './shape.js'
import { dotsIn, REACH } from './dots.js'

/** A double-click on the line, away from its points, inserts one there. */
export function useDoubleClickInsert(editing: Editing, grip: Grip<PathShape>): void {
  const [element, viewport] = useElements()
  useEffect(() => {
    if (!element || !viewport) return undefined
    const scope = new Scope()

    function insert(event: MouseEvent): void {
      const { shape } = editing
      const pointer = shape.points.length > 1 && isOnScene(event, element!, viewport!) && grip.sample(event)
      if (!pointer) return
      const path = polylineOf(shape)
      const along = alongPath(path).pick!(pointer, REACH, 0)?.value
      if (along === undefined || grip.isBlocked(path.pointAt(along).applyMatrix4(pointer.view.toWorld))) return
      event.stopImmediatePropagation()
      const { view, pixel } = pointer
      if (dotsIn(shape, view).some((dot) => !dot.ghost && view.project(dot.position).distanceTo(pixel) < REACH)) return
      editing.command(() => editing.insertAt(Math.floor(spanAt(shape, along)) + 1, path.pointAt(along)))
      grip.focus()
    }

    // It listens before fiber does, so that the scene behind the line does not get the double-click too.
    scope.on(element, 'dblclick', insert, true)
    return () => scope.close()
  }, [element, viewport, editing, grip])
}
