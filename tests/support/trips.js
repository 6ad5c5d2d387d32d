import { existsSync, readFileSync } from 'node:fs'
import { Vector3 } from 'three'
import { GLTFLoader } from 'three/examples/jsm/loaders/GLTFLoader.js'

/** Leaves out an IFC model's rooms, holes and doors. */
export const isSolid = ({ name }) => !/^Ifc(Space|OpeningElement|Door)/.test(name)

/** A real building from beside the checkout, or undefined where those are absent. */
export async function loadBuilding(name) {
  const file = new URL(`../../../shared/data/buildings/${name}.glb`, import.meta.url)
  if (!existsSync(file)) return undefined
  return (await new GLTFLoader().parseAsync(new Uint8Array(readFileSync(file)).buffer, '')).scene
}

export const over = (feet) => new Vector3(...feet).add({ x: 0, y: 1.6, z: 0 })
const levelDistance = (a, b) => Math.hypot(a.x - b.x, a.z - b.z)
export const lengthOf = (places) =>
  places.reduce((sum, place, i) => sum + levelDistance(place, places[i - 1] ?? place), 0)

/** Runs frames until a camera's promise resolves, and says what the camera did. `onFrame` is given the seconds so far. */
export async function follow({ controls, camera }, promise, { fps = 60, onFrame } = {}) {
  let arrived
  void promise.then((result) => (arrived = result))
  const places = [camera.position.clone()]
  const rotations = [camera.quaternion.clone()]
  for (let frame = 0; frame < 300 * fps; frame++) {
    await Promise.resolve()
    if (arrived !== undefined) break
    onFrame?.(frame / fps)
    controls.update(1 / fps)
    places.push(camera.position.clone())
    rotations.push(camera.quaternion.clone())
  }
  return {
    arrived,
    places,
    rotations,
    length: lengthOf(places),
    speeds: places.slice(1).map((place, i) => levelDistance(place, places[i]) * fps),
    /** Degrees a second. */
    fastestTurn: Math.max(0, ...rotations.slice(1).map((to, i) => (to.angleTo(rotations[i]) * fps * 180) / Math.PI)),
  }
}

/** Stands a camera at one end of a pair, and has it walk to the other. A `judge` counts the surfaces that the eye crosses. */
export async function walkPair(visit, judge, { from, to }, options) {
  visit.controls.setPose({ position: over(from) })
  for (let i = 0; i < 5; i++) visit.controls.update(0.1)
  const trip = await follow(visit, visit.controls.walkTo(to), options)
  const { places } = trip
  const crossings = places.slice(1).filter((place, i) => !place.equals(places[i]) && !judge.sees(places[i], place))
  return { ...trip, crossings: crossings.length, miss: places.at(-1).distanceTo(over(to)) }
}
