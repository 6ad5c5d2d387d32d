// The model that the examples load: a floor at y = 0, and a wall whose near face is at z = 0.
import { BoxGeometry } from 'three'

const { array, count } = new BoxGeometry().toNonIndexed().attributes.position
const { byteLength } = array

export const museum = {
  asset: { version: '2.0' },
  scenes: [{ nodes: [0, 1] }],
  nodes: [
    { name: 'Floor', mesh: 0, translation: [0, -0.5, 0], scale: [20, 1, 20] },
    { name: 'Wall', mesh: 0, translation: [0, 2, -0.1], scale: [20, 4, 0.2] },
  ],
  meshes: [{ primitives: [{ attributes: { POSITION: 0 } }] }],
  accessors: [
    { bufferView: 0, componentType: 5126, type: 'VEC3', count, min: [-0.5, -0.5, -0.5], max: [0.5, 0.5, 0.5] },
  ],
  bufferViews: [{ buffer: 0, byteLength }],
  buffers: [
    { byteLength, uri: `data:application/octet-stream;base64,${Buffer.from(array.buffer).toString('base64')}` },
  ],
}
