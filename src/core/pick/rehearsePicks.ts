import { Mesh, PerspectiveCamera, PlaneGeometry, Points, Vector2 } from 'three'
import { ScreenView } from '../screen/ScreenView.js'
import { pickVisible } from './pickVisible.js'

/** Enough for the browser to have compiled what a pick runs. */
const PICKS = 50
/** Segments along each side of a sheet that is just big enough to be given boxes. */
const SEGMENTS = 32

let hasRehearsed = false

/** A page's first pick would be several times slower than the rest, so this picks a small sheet first, one step at a time. */
export function* rehearsePicks(): Generator<void> {
  if (hasRehearsed) return
  hasRehearsed = true
  yield
  const sheet = new PlaneGeometry(1, 1, SEGMENTS, SEGMENTS)
  yield
  const view = new ScreenView(new PerspectiveCamera(), PICKS, PICKS)
  const objects = [new Mesh(sheet), new Points(sheet)].map((object) => object.translateZ(-1))
  for (let i = 0; i < PICKS; i++) {
    for (const object of objects) {
      yield
      pickVisible(object, view.rayThrough(new Vector2(i, i)), view, { pointReach: 1 })
    }
  }
}
