// Runs in the browser, for picking.js. Nothing is drawn.
import * as three from 'three'
import { MeshBVH, PointsBVH } from 'three-mesh-bvh'
import { onSurface } from 'dollygrip/core'
import { DragController, OrbitController, pickAt } from 'dollygrip/dom'
import { seeded } from '../tests/support/random.js'
import { check, race } from './measure.js'

const { Mesh, MeshStandardMaterial, Raycaster, Vector2, Vector3 } = three
const [WIDTH, HEIGHT] = [800, 600]
const heightAt = (x, y) => 2 * Math.sin(x / 7) * Math.cos(y / 5)

function ground(segments) {
  const geometry = new three.PlaneGeometry(100, 100, segments, segments)
  const { position } = geometry.attributes
  for (let i = 0; i < position.count; i++) position.setZ(i, heightAt(position.getX(i), position.getY(i)))
  return geometry
}

export const models = {
  terrain: () => new Mesh(ground(1000), new MeshStandardMaterial()),
  cloud: () => new three.Points(ground(2235).setIndex(null)),
  shuffled() {
    const mesh = models.terrain()
    const { array } = mesh.geometry.index
    const random = seeded(1)
    for (let i = array.length - 3; i > 0; i -= 3) {
      const j = 3 * Math.floor(random(0, i / 3))
      for (let k = 0; k < 3; k++) [array[i + k], array[j + k]] = [array[j + k], array[i + k]]
    }
    return mesh
  },
}

export const countOf = ({ geometry }) =>
  geometry.index ? geometry.index.count / 3 : geometry.attributes.position.count

function stage(name) {
  const canvas = Object.assign(document.createElement('canvas'), { width: WIDTH, height: HEIGHT })
  document.body.style.margin = 0
  document.body.append(canvas)
  // The page's first layout is no part of a pick.
  canvas.getBoundingClientRect()
  const model = models[name]()
  const scene = new three.Scene().add(model)
  const camera = new three.PerspectiveCamera(50, WIDTH / HEIGHT)
  camera.position.set(3.1, -40.3, 60)
  camera.lookAt(0.37, 0.21, 0)
  camera.updateMatrixWorld()
  const raycaster = new Raycaster()
  raycaster.setFromCamera(new Vector2(), camera)
  // About one pixel, where the kit looks within five.
  raycaster.params.Points.threshold = 0.1
  const event = { clientX: WIDTH / 2, clientY: HEIGHT / 2 }
  const onGround = (point) => check(Math.abs(point.z - heightAt(point.x, point.y)) < 1, 'the pick missed the ground')
  const picks = {
    plain: () => onGround(raycaster.intersectObject(scene)[0].point),
    ours: () => onGround(pickAt(event, { scene, camera, gl: { domElement: canvas } }).point),
  }
  return { canvas, model, scene, camera, raycaster, event, onGround, picks }
}

const once = (run) => race({ run }, { rounds: 1, warmUp: 0 }).run

export const veryFirst = (name, contender) => once(stage(name).picks[contender])

/** Lets the page idle for two seconds, and returns how long the longest of its timers' tasks took. */
async function idle(start) {
  const setTimeout = window.setTimeout.bind(window)
  let longest = 0
  window.setTimeout = (task, delay) => setTimeout(() => (longest = Math.max(longest, once(task))), delay)
  start()
  await new Promise((resolve) => setTimeout(resolve, 2000))
  window.setTimeout = setTimeout
  return longest
}

export async function afterIdle(name) {
  const { canvas, model, scene, camera, raycaster, event, onGround, picks } = stage(name)
  const { geometry } = model
  const controls = new OrbitController(camera, canvas, { scene, smoothTime: 0 })
  const pose = { position: camera.position.toArray(), lookAt: raycaster.ray.at(5, new Vector3()).toArray() }
  const longestTask = await idle(() => controls.update(0))
  const firstAfterIdle = once(picks.ours)

  // The clock is too coarse for one quick pick, so each round makes several.
  const rounds = { rounds: 3, warmUp: 1 }
  const repeats = name === 'shuffled' ? 1 : 50
  function each(run) {
    const { plain, ours } = race({ plain: picks.plain, ours: () => Array.from({ length: repeats }, run) }, rounds)
    return { plain, time: ours / repeats }
  }
  const times = { pickAt: each(picks.ours) }
  times['The frame that starts a zoom'] = each(() => {
    controls.setPose(pose)
    controls.setInput({ move: [0, 0, 1] })
    controls.update(1 / 60)
    onGround(controls.target)
  })
  controls.setPose(pose)
  controls.dispose()

  if (name !== 'shuffled') {
    const send = (type, aside = 0) => {
      const init = { ...event, clientX: event.clientX + aside, pointerId: 1, buttons: 1, bubbles: true }
      canvas.dispatchEvent(new PointerEvent(type, init))
    }
    const pin = new Mesh(new three.SphereGeometry(0.5))
    scene.add(pin)
    const pinAt = (distance) => {
      const defaultValue = { point: raycaster.ray.at(distance, new Vector3()).toArray(), normal: [0, 0, 1] }
      return new DragController(pin, camera, canvas, { constraint: onSurface(model), defaultValue })
    }
    const [{ distance }] = raycaster.intersectObject(model)
    const buried = pinAt(distance + 5)
    times["A handle's occlusion test"] = each(() => {
      send('pointerdown')
      send('pointermove', 20)
      check(!buried.state.dragging, 'the ground did not hide the handle')
      send('pointerup')
    })
    buried.dispose()
    if (model.isMesh) {
      const standing = pinAt(distance)
      send('pointerdown')
      times['A move of onSurface'] = each((_, i) => send('pointermove', 20 + i))
      check(pin.position.x > 3, 'the pin did not move')
      onGround(pin.position)
      standing.dispose()
    }
  }

  let tree
  const bvhBuild = once(() => (tree = new (model.isMesh ? MeshBVH : PointsBVH)(geometry)))
  raycaster.firstHitOnly = true
  const query = () => onGround(tree.raycastObject3D(model, raycaster, [])[0].point)
  const bvh = race({ run: () => Array.from({ length: 200 }, query) }, rounds).run / 200
  const bvhBytes = tree._roots.reduce((sum, root) => sum + root.byteLength, 0) / countOf(model)
  return { times, bvh, firstAfterIdle, longestTask, bvhBuild, bvhBytes }
}
