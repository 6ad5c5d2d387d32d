'use client'
import { Vector3, type ColorRepresentation, type Intersection, type Object3D, type Raycaster, type Sphere } from 'three'
import { useFrame, useThree } from '@react-three/fiber'
import { useEffect, useMemo, useRef, type Ref } from 'react'
import type { Grip } from '../dom/drag/Grip.js'
import { gripHandlers } from '../react/gripHandlers.js'
import { Dots, type ShowDots } from './Dots.js'
import type { PathShape } from './shape.js'
import { listTargets, nearestTarget, shownTargets, targetAt, type Target } from './targets.js'

interface TargetDotsProps {
  shape: PathShape
  selected: number
  color: ColorRepresentation
  grip: Grip<PathShape>
  ref: Ref<Object3D>
  /** A press on a target has begun a gesture. */
  onPress: (target: Target) => void
}

type TargetHit = Intersection & { target: Target }

const positionsOf = (targets: Target[]) => targets.map(({ position }) => position)

/** Draws a path's targets, and picks them by distance on screen, so that they are as big from anywhere. */
export function TargetDots({ shape, selected, color, grip, ref, onPress }: TargetDotsProps) {
  const count = shape.points.length
  const targets = useMemo(() => listTargets(shape), [shape])
  const points = useRef<ShowDots>(null)
  const ghosts = useRef<ShowDots>(null)
  const selection = useRef<ShowDots>(null)

  const invalidate = useThree((state) => state.invalidate)
  useEffect(() => invalidate(), [invalidate, targets, selected])
  useFrame(() => {
    const now = grip.view()
    const shown = now ? shownTargets(targets, count, now) : []
    points.current?.(positionsOf(shown.filter(({ ghost }) => !ghost)))
    ghosts.current?.(positionsOf(shown.filter(({ ghost }) => ghost)))
    selection.current?.(positionsOf(targets.slice(selected, selected + 1)))
  })

  function raycast(this: Object3D, { ray, camera }: Raycaster, hits: Intersection[]) {
    const now = grip.view()
    if (!now?.usable) return
    const shown = shownTargets(targets, count, now)
    const local = ray.clone().applyMatrix4(now.toWorld.clone().invert())
    // A controller's ray does not come from the camera, so it is no one pixel.
    const target = camera
      ? targetAt(shown, now.project(local.at(1, new Vector3())), now)
      : nearestTarget(shown, (position) => local.distanceToPoint(position) / now.pixelSizeAt(position))
    if (!target) return
    const point = ray.closestPointToPoint(target.position.clone().applyMatrix4(now.toWorld), new Vector3())
    const hit: TargetHit = { object: this, point, distance: point.distanceTo(ray.origin), target }
    hits.push(hit)
  }

  /** @react-three/xr asks this what a hand touches. */
  function spherecast(this: Object3D, { center, radius }: Sphere, hits: Intersection[]) {
    const now = grip.view()
    if (!now?.usable) return
    const toWorld = (position: Vector3) => position.clone().applyMatrix4(now.toWorld)
    const distanceTo = (position: Vector3) => toWorld(position).distanceTo(center)
    const target = nearestTarget(shownTargets(targets, count, now), distanceTo, radius)
    if (!target) return
    const hit: TargetHit = {
      object: this,
      point: toWorld(target.position),
      distance: distanceTo(target.position),
      target,
    }
    hits.push(hit)
  }

  return (
    <group
      {...gripHandlers(grip, (hit) => onPress((hit as TargetHit).target))}
      {...{ raycast, spherecast, pointerEventsOrder: 1 }}
      ref={ref}
    >
      <Dots ref={ghosts} size={9} fill={color} outline="#fff" renderOrder={990} />
      <Dots ref={points} size={14} fill="#fff" outline={color} renderOrder={991} />
      <Dots ref={selection} size={19} fill={color} outline="#fff" renderOrder={992} />
    </group>
  )
}
