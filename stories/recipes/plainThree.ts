import * as THREE from 'three'
import { alongPath, Polyline } from 'dollygrip/core'
import { DragController, FlyController } from 'dollygrip/dom'

/** A whole viewer with no React, in a container that has a height. It draws only on change, and returns its clean-up. */
export function startViewer(container: HTMLElement, onChange: (along: number) => void): () => void {
  const renderer = new THREE.WebGLRenderer({ antialias: true, alpha: true })
  const canvas = container.appendChild(renderer.domElement)
  canvas.style.display = 'block'
  const camera = new THREE.PerspectiveCamera(45)
  camera.position.set(0, 4, 9)
  camera.lookAt(0, 0.5, 0)

  const curve = new THREE.CatmullRomCurve3(
    [-4, -2, 0, 2, 4].map((x, i) => new THREE.Vector3(x, i % 2 ? 2 : 0.5, Math.sin(x))),
  )
  const track = new THREE.Mesh(
    new THREE.TubeGeometry(curve, 120, 0.05),
    new THREE.MeshLambertMaterial({ color: '#5b6b7f' }),
  )
  const bead = new THREE.Mesh(new THREE.SphereGeometry(0.3), new THREE.MeshLambertMaterial({ color: '#f06a2b' }))
  const scene = new THREE.Scene().add(
    track,
    bead,
    new THREE.GridHelper(20, 20, '#c3ccd6', '#d9dee3'),
    new THREE.HemisphereLight('#fff', '#765', 3.5),
  )

  const fly = new FlyController(camera, canvas, { speed: 4 })
  const path = Polyline.fromCurve(curve)
  const drag = new DragController(bead, camera, canvas, {
    constraint: alongPath(path),
    defaultValue: path.length / 2,
    onChange,
    'aria-label': 'Bead',
  })

  let request = 0
  let last: number | undefined
  function frame(now: number) {
    const moving = fly.update((now - (last ?? now)) / 1000)
    renderer.render(scene, camera)
    last = moving ? now : undefined
    request = moving ? requestAnimationFrame(frame) : 0
  }
  const redraw = () => (request ||= requestAnimationFrame(frame))
  fly.addEventListener('wake', redraw)
  drag.addEventListener('change', redraw)

  const resizer = new ResizeObserver(() => {
    renderer.setPixelRatio(devicePixelRatio)
    renderer.setSize(container.clientWidth, container.clientHeight)
    camera.aspect = container.clientWidth / container.clientHeight
    camera.updateProjectionMatrix()
    redraw()
  })
  resizer.observe(container)

  return () => {
    for (const part of [fly, drag, renderer]) part.dispose()
    resizer.disconnect()
    cancelAnimationFrame(request)
    canvas.remove()
  }
}
