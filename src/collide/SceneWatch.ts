import type { SceneIndex } from './SceneIndex.js'

/** Tells one body what has happened to a scene since it last asked, whoever else has brought the scene up to date. */
export class SceneWatch {
  #seen = { generation: -1, models: 0, moves: 0, isMoving: false }

  constructor(private readonly scene: SceneIndex) {}

  takeChanges() {
    const { generation, models, moves } = this.scene
    const seen = this.#seen
    const isMoving = moves !== seen.moves
    this.#seen = { generation, models, moves, isMoving }
    return {
      /** Whether meshes have come or gone. */
      meshes: generation !== seen.generation,
      /** Whether the whole model has loaded, has gone or has been swapped. */
      model: models !== seen.models,
      isMoving,
      hasStopped: seen.isMoving && !isMoving,
    }
  }
}
