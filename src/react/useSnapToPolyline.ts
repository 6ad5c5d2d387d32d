'use client'
import { useMemo } from 'react'
import { alongPath, type AlongPathOptions } from '../core/constraints/path/alongPath.js'
import type { PathLocation, Polyline } from '../core/path/Polyline.js'
import type { HandleOptions } from '../dom/drag/options.js'
import { useDraggable, type DragApi } from './useDraggable.js'
import { usePolyline, type PathOptions } from './usePolyline.js'

export interface SnapToPolylineOptions extends PathOptions, AlongPathOptions, HandleOptions<number, PathLocation> {}

export interface SnapToPolylineApi extends DragApi<number> {
  /** Null while there are no points. */
  polyline: Polyline | null
}

/** Makes any object a handle that slides along a path: `<mesh ref={ref} {...handlers} />`. */
export function useSnapToPolyline(options: SnapToPolylineOptions): SnapToPolylineApi {
  const polyline = usePolyline(options)
  const api = useDraggable({ ...options, constraint: polyline && alongPath(polyline, options) })
  return useMemo(() => ({ ...api, polyline }), [api, polyline])
}
