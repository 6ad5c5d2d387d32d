import type { SceneIndex } from './SceneIndex.js'

export interface SceneChanges {
  /** Whether meshes have come or gone. */
  meshes: boolean
  /** Whether the whole model has: it has loaded, has gone or has been swapped. */
  model: boolean
  /** Whether something has moved. */
  isMoving: boolean
  /** Whether something had moved the time before, and all is now still. */
  hasStopped: boolean
}

/** Tells one body what has happened to a scene since it last asked, whoever else has brought the scene up to date. */
export class SceneWatch {
  #seen = { generation: -1, models: 0, moves: 0, isMoving: false }

  constructor(private readonly scene: SceneIndex) {}

  takeChanges(): SceneChanges {
    const { generation, models, moves } = this.scene
    const seen = this.#seen
    const isMoving = moves !== seen.moves
    this.#seen = { generation, models, moves, isMoving }
    return {
      meshes: generation !== seen.generation,
      model: models !== seen.models,
      isMoving,
      hasStopped: seen.isMoving && !isMoving,
    }
  }
}
