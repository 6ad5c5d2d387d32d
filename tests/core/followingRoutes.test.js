import { Vector3 } from 'three'
import { createWalker } from 'dollygrip/collide'
import { expect, test } from 'vitest'
import { readShared } from '../support/data.js'
import { follow } from '../support/following.js'
import { isSolid, loadBuilding } from '../support/trips.js'
import { judgeOf } from '../support/visitor.js'

const FPS = 12
const SPEED = 2.5
const levelWay = (from, to) => new Vector3(...to).sub(from).setY(0)

/** The line between the two points, and those that run beside it, a radius or less away, if they can be stepped across to. */
function seesRoundPosts(judge, from, to) {
  if (judge.sees(from, to)) return true
  const side = to.clone().sub(from).cross({ x: 0, y: 1, z: 0 }).normalize()
  const above = to.clone().sub(from).cross(side).normalize()
  const beside = (point) => [
    point,
    ...[side, above]
      .flatMap((way) => [-0.24, -0.12, 0.12, 0.24].map((by) => point.clone().addScaledVector(way, by)))
      .filter((each) => judge.sees(point, each)),
  ]
  const ends = beside(to)
  return beside(from).some((start) => ends.some((end) => judge.sees(start, end)))
}

for (const name of ['fzk-haus', 'inn', 'recast-dungeon']) {
  const known = readShared(`buildings/${name}`)

  test.skipIf(!known)(
    `in ${name}, the camera behind a character is never inside or beyond a surface`,
    { timeout: 120_000 },
    async () => {
      const model = await loadBuilding(name)
      const judge = judgeOf(model, isSolid)
      const rig = follow([model], { filter: isSolid, offset: [0.4, 1.5, 0], distance: 4, heading: 'behind' })
      const walker = createWalker(rig.collider)
      const feet = rig.subject.position
      const faults = []
      const lengths = []

      function check() {
        const [eye, shoulder] = [rig.eye(), rig.controls.target]
        // A walker always has room at the knee, and at the height that it stoops to.
        const body = [0.55, 0.9, 1.2, shoulder.y - feet.y].map((height) => feet.clone().setY(feet.y + height))
        const neck = body.at(-1)
        const isAttached = judge.sees(body[0], neck) && seesRoundPosts(judge, neck, shoulder)
        if (!isAttached || !seesRoundPosts(judge, shoulder, eye)) faults.push(`beyond, for ${feet.toArray().join()}`)
        // An arm of no length still has its target 2.5 mm ahead.
        const gap = judge.gap(eye)
        if (gap < Math.min(0.25, judge.gap(neck), judge.gap(shoulder)) - 0.003 || gap < 2 * rig.camera.near)
          faults.push(`${gap} near, for ${feet.toArray().join()}`)
        lengths.push(eye.distanceTo(shoulder))
      }

      for (const [i, route] of known.routes.entries()) {
        // On every other route the user keeps turning the camera, up and down too.
        rig.controls.setInput({ turn: i % 2 ? [0.2 * Math.sin(i), 1, 0] : [0, 0, 0] })
        feet.set(...route.feet[0])
        for (const goal of route.feet.slice(1)) {
          let patience = FPS * (2 + levelWay(feet, goal).length())
          while (levelWay(feet, goal).length() > 0.05 && patience-- > 0) {
            rig.frame(
              (seconds) => walker.move(feet, levelWay(feet, goal).clampLength(0, SPEED * seconds), seconds),
              1 / FPS,
            )
            check()
          }
        }
        expect(feet.distanceTo(new Vector3(...route.feet.at(-1)))).toBeLessThan(0.5)
      }
      expect(faults).toEqual([])
      // A camera that hid inside the character's head would pass all of that.
      expect(lengths.reduce((sum, length) => sum + length) / lengths.length).toBeGreaterThan(1)
    },
  )
}
