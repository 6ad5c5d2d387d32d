// What counts as content, for framing, footprints and the gizmo's box. `pickVisible` goes by the same tests.
import { Vector3, type Camera, type Mesh, type Object3D } from 'three'
import { isBackdrop } from './backdrop.js'
import { drawsColour, isWidget } from './visibility.js'

export interface ContentOptions {
  /** What is not on its layers is left out. */
  camera?: Camera
  /** Leaves out an object, and all that is under it. */
  ignore?: (object: Object3D) => boolean
}

/**
 * The objects at or under `root` that show a shape, but no widget, backdrop or thing that hangs from a camera. If that
 * leaves none, it takes what only perhaps is a backdrop, and failing that, unless `root` is a scene, all that it draws.
 */
export function contentOf(root: Object3D, options?: ContentOptions): Mesh[] {
  root.updateWorldMatrix(true, true)
  return findContent(root, options)
}

/** The same, but it brings no matrix up to date. With no camera it reads none. */
export function findContent(root: Object3D, { camera, ignore }: ContentOptions = {}): Mesh[] {
  const meshes: Mesh[] = []
  function search(object: Object3D): void {
    const mesh = object as Mesh
    if (mesh.geometry?.attributes?.position && (!camera || object.layers.test(camera.layers))) meshes.push(mesh)
    for (const child of object.children) {
      if (child.visible && !isWidget(child) && !('isCamera' in child) && !ignore?.(child)) search(child)
    }
  }
  search(root)
  // A lone mesh is taken whatever it is, so it need not be judged.
  if (meshes.length === 1 && !('isScene' in root)) return meshes

  const eye = camera?.getWorldPosition(new Vector3())
  const [content, doubtful, rest]: Mesh[][] = [[], [], []]
  for (const mesh of meshes) {
    const { material } = mesh
    const isDrawn = Array.isArray(material)
      ? material.some((each) => each && drawsColour(each))
      : material && drawsColour(material)
    const verdict = !isDrawn || isBackdrop(mesh, eye)
    const list = verdict === 'perhaps' ? doubtful : verdict ? rest : content
    list.push(mesh)
  }
  return [content, doubtful].find((list) => list.length) ?? ('isScene' in root ? [] : rest)
}
