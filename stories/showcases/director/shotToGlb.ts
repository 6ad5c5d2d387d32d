import type { CameraTrack } from 'dollygrip/core'
import { Float32BufferAttribute, MathUtils, PerspectiveCamera, Scene, type BufferAttribute } from 'three'
import { GLTFExporter } from 'three/examples/jsm/exporters/GLTFExporter.js'

/** The parts of the exporter's writer that a plugin can use, which its types leave out. */
interface Writer {
  json: { animations: { samplers: object[]; channels: object[] }[] }
  extensionsUsed: Record<string, boolean>
  processAccessor(attribute: BufferAttribute): number
}

/** A .glb file with one animated camera. */
export async function shotToGlb(track: CameraTrack): Promise<ArrayBuffer> {
  const { position, quaternion, fov } = track.poseAt(0)
  const camera = new PerspectiveCamera(fov, 16 / 9)
  camera.name = 'Camera'
  camera.position.fromArray(position)
  camera.quaternion.fromArray(quaternion)

  const clip = track.toClip(camera.name)
  const times = [...clip.tracks[0].times]
  const fovs = times.map((time) => MathUtils.degToRad(track.poseAt(time).fov))
  const exporter = new GLTFExporter()
  if (new Set(fovs).size > 1) {
    exporter.register((writer) => ({ afterParse: () => addZoom(writer as unknown as Writer, times, fovs) }))
  }
  return (await exporter.parseAsync(new Scene().add(camera), { binary: true, animations: [clip] })) as ArrayBuffer
}

/** Plain glTF cannot animate a lens. A reader that lacks this extension keeps the first field of view. */
function addZoom(writer: Writer, times: number[], fovs: number[]): void {
  const { samplers, channels } = writer.json.animations[0]
  const extensions = { KHR_animation_pointer: { pointer: '/cameras/0/perspective/yfov' } }
  channels.push({ sampler: samplers.length, target: { path: 'pointer', extensions } })
  samplers.push({
    input: writer.processAccessor(new Float32BufferAttribute(times, 1)),
    output: writer.processAccessor(new Float32BufferAttribute(fovs, 1)),
  })
  writer.extensionsUsed.KHR_animation_pointer = true
}
