import { BufferGeometry, DoubleSide, Ray, Vector3 } from 'three'
import { mergeGeometries } from 'three/examples/jsm/utils/BufferGeometryUtils.js'
import { MeshBVH } from 'three-mesh-bvh'
import { enter } from './building.js'

const EYE = 1.6
const [UP, DOWN] = [new Vector3(0, 1, 0), new Vector3(0, -1, 0)]
const levelDistance = (a, b) => Math.hypot(a.x - b.x, a.z - b.z)

/** Plain rays against a copy of a model, which the kit never sees. */
export function judgeOf(model, filter) {
  const copies = []
  model.updateMatrixWorld(true)
  model.traverse((mesh) => {
    if (!mesh.isMesh || !filter(mesh)) return
    const { attributes, index } = mesh.geometry
    const copy = new BufferGeometry().setAttribute('position', attributes.position.clone()).setIndex(index)
    copies.push((index ? copy.toNonIndexed() : copy).applyMatrix4(mesh.matrixWorld))
  })
  const tree = new MeshBVH(mergeGeometries(copies))
  const cast = (from, direction) => tree.raycastFirst(new Ray(from, direction), DoubleSide)
  const distance = (from, direction) => cast(from, direction)?.distance ?? Infinity
  const sees = (from, to) => distance(from, to.clone().sub(from).normalize()) >= from.distanceTo(to)
  return { cast, distance, sees, gap: (point) => tree.closestPointToPoint(point).distance }
}

/**
 * Someone who walks a model that is in metres, with Y up. Each trial returns the places where it went wrong. With a
 * `stage` matrix, the kit is shown the model transformed by it, and `options` must suit.
 */
export function visit(model, { filter = () => true, stage, ...options } = {}) {
  const judge = judgeOf(model, filter)
  const { root, camera, collider, controls } = enter([model], { filter, ...options })
  const toStage = (point) => (stage ? point.clone().applyMatrix4(stage) : point.clone())
  const eye = () => (stage ? camera.position.clone().applyMatrix4(stage.clone().invert()) : camera.position.clone())
  if (stage) root.applyMatrix4(stage)
  const crossings = []

  function look(position, lookAt = position.clone().setZ(position.z - 1)) {
    controls.setInput({ move: [0, 0, 0] })
    controls.setPose({ position: toStage(position), lookAt: toStage(lookAt) })
  }

  /** One frame, facing -Z, with a step towards a heading. */
  function frame(heading, fps = 60) {
    const before = eye()
    controls.setInput({ move: heading ? [heading.x, 0, -heading.z] : [0, 0, 0] })
    controls.update(1 / fps)
    const after = eye()
    if (!after.equals(before) && !judge.sees(before, after)) crossings.push(after.toArray())
    return after
  }

  function rest(seconds = 0.5) {
    for (let i = 0; i < 10 * seconds; i++) frame(undefined, 10)
  }

  const headingAt = (angle) => new Vector3(Math.cos(angle), 0, Math.sin(angle))
  const over = (feet) => new Vector3(...feet).addScaledVector(UP, EYE)

  /** Whether blundering about gets it a metre and a half from where it is. */
  function getsAway(random) {
    const start = eye()
    look(start)
    for (let leg = 0; leg < 150; leg++) {
      // Of a few headings, it takes the one that looks clearest at the knee.
      const knee = eye().addScaledVector(DOWN, EYE - 0.4)
      const headings = [0, 1, 2].map(() => headingAt(random(0, 2 * Math.PI)))
      const [heading] = headings.toSorted((a, b) => judge.distance(knee, b) - judge.distance(knee, a) || 0)
      for (let i = 0; i < 14; i++) {
        const before = eye()
        if (levelDistance(frame(heading, 21), start) > 1.5) return true
        if (eye().distanceTo(before) < 0.02) break
      }
    }
    return false
  }

  /** What is wrong with the place where it stands. */
  function faultOfPlace(random) {
    const place = eye()
    const height = judge.distance(place, DOWN)
    const overhead = [0, 1, 2, 3].map((i) =>
      judge.distance(place.clone().addScaledVector(headingAt(1.57 * i), 0.2), UP),
    )
    if (height > EYE + 0.61) return 'no floor'
    if (height < EYE - 0.1 && Math.min(...overhead) > 0.3) return 'crouched'
    return getsAway(random) ? undefined : 'no way out'
  }

  /** Whether a point is on the floor that it stands on, and shows from its ankles or from above what is beside the point. */
  function isHiddenFloor(point) {
    const above = (place, height) => place.clone().addScaledVector(UP, height)
    if (Math.abs(eye().y - EYE - point.y) > 0.07) return false
    const headroom = Math.min(judge.distance(above(point, 0.001), UP), EYE)
    return judge.sees(above(point, 2.5e-5), above(eye(), 0.25 - EYE)) || judge.sees(above(point, 0.9 * headroom), eye())
  }

  function arrives(route) {
    look(over(route[0]))
    rest()
    for (const feet of route.slice(1)) {
      const goal = over(feet)
      let patience = 120 + 60 * levelDistance(eye(), goal)
      while (levelDistance(eye(), goal) > 0.12 && patience-- > 0) frame(goal.clone().sub(eye()).setY(0).normalize())
      if (levelDistance(eye(), goal) > 0.3) return false
    }
    rest()
    return eye().distanceTo(over(route.at(-1))) < 0.4
  }

  return {
    crossings,

    routes: (routes) =>
      routes.flatMap(({ feet }, i) => (arrives(feet) ? [] : [`${i} stops at ${eye().toArray().join()}`])),

    async teleports(spots, count, random) {
      const result = { refused: [], behind: [], faults: [] }
      for (let done = 0; done < count;) {
        const from = over(spots[Math.floor(random(0, spots.length))])
        const sight = headingAt(random(0, 7)).setY(random(-1, 0.4)).normalize()
        const hit = judge.cast(from, sight)
        if (!hit) continue
        done++
        look(from)
        const story = `from ${from.toArray().join()} to ${hit.point.toArray().join()}`
        if (!(await controls.teleport(toStage(hit.point)))) {
          result.refused.push(story)
          continue
        }
        rest()
        const end = `${story}, at ${eye().toArray().join()}`
        if (!judge.sees(hit.point.clone().addScaledVector(sight, -0.005), eye())) {
          if (!judge.sees(hit.point.clone().lerp(eye(), 0.005), eye()) && !isHiddenFloor(hit.point))
            result.behind.push(end)
        }
        const normal = hit.face.normal.clone().multiplyScalar(-Math.sign(hit.face.normal.dot(sight)))
        if (Math.abs(normal.y) < 0.5 && eye().sub(hit.point).dot(normal) < 0) result.behind.push(end)
        const fault = faultOfPlace(random)
        if (fault) result.faults.push(`${fault}: ${end}`)
      }
      return result
    },

    /** Holds one heading after another. A shake is a view that turns back on itself five times in ten frames. */
    wanders(spots, count, random, { jumps = false } = {}) {
      const faults = []
      for (let walk = 0; walk < count; walk++) {
        const start = spots[Math.floor(random(0, spots.length))]
        look(over(start))
        rest()
        for (let leg = 0; leg < 8; leg++) {
          const angle = random(0, 7)
          const from = eye()
          if (jumps) controls.jump()
          const places = Array.from({ length: 90 }, () => frame(headingAt(angle)))
          const moves = places.slice(1).map((place, i) => place.clone().sub(places[i]))
          const turns = moves.slice(1).map((move, i) => move.dot(moves[i]) < -1e-6)
          if (turns.some((_, i) => turns.slice(i, i + 10).filter(Boolean).length >= 5))
            faults.push(`shakes from ${from.toArray().join()} at ${angle}, near ${eye().toArray().join()}`)
        }
        rest(2)
        const end = eye()
        if (!getsAway(random)) faults.push(`trapped at ${end.toArray().join()}`)
        if (judge.gap(end.clone().addScaledVector(DOWN, EYE)) > 0.65) faults.push(`afloat at ${end.toArray().join()}`)
      }
      return faults
    },

    /** Chooses to walk from a view of the model, and says what is wrong with where that ends. */
    comesIn(position, lookAt, random) {
      const walking = { mode: 'walk', smoothTime: 0, collider, ...options }
      controls.setOptions({ ...walking, mode: 'fly' })
      look(position, lookAt)
      controls.update(0)
      controls.setOptions(walking)
      for (let i = 0; i < 30; i++) controls.update(0.1)
      const pitch = Math.asin(camera.getWorldDirection(new Vector3()).dot(options.up ?? UP))
      return { eye: eye(), pitch, fault: faultOfPlace(random) }
    },
  }
}
