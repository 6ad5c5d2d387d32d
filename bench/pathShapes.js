import { seeded } from '../tests/support/random.js'

function fill(segments, point) {
  const positions = new Float32Array(3 * (segments + 1))
  for (let i = 0; i <= segments; i++) positions.set(point(i), 3 * i)
  return positions
}

/** Each makes x y z for a number of segments. Float32, so that the peers get the very same points. */
export const pathShapes = {
  'random walk'(segments) {
    const random = seeded(1)
    let at = [0, 0, 0]
    return fill(segments, () => (at = at.map((n) => n + random(-1, 1))))
  },
  'flat walk'(segments) {
    const random = seeded(1)
    let at = [0, 0, 0]
    return fill(segments, () => (at = [at[0] + random(-1, 1), 0, at[2] + random(-1, 1)]))
  },
  helix(segments) {
    const turns = Math.sqrt(segments) / 10
    return fill(segments, (i) => [
      50 * Math.cos((2 * Math.PI * turns * i) / segments),
      (100 * i) / segments,
      50 * Math.sin((2 * Math.PI * turns * i) / segments),
    ])
  },
  toolpath(segments) {
    const side = Math.ceil(Math.cbrt(segments + 1))
    const snake = (n, lap) => (lap % 2 ? side - 1 - (n % side) : n % side)
    return fill(segments, (i) => {
      const [row, layer] = [Math.floor(i / side), Math.floor(i / side ** 2)]
      return [snake(i, row), 0.3 * layer, snake(row, layer)]
    })
  },
  laps(segments) {
    const random = seeded(2)
    const perLap = Math.ceil(Math.sqrt(segments)) + 0.37
    return fill(segments, (i) => {
      const angle = (2 * Math.PI * i) / perLap
      const radius = 100 + 20 * Math.sin(3 * angle) + random(-0.5, 0.5)
      return [radius * Math.cos(angle), random(-0.1, 0.1), radius * Math.sin(angle)]
    })
  },
}
