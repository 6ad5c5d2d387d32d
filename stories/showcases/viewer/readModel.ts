import { LoadingManager, MeshStandardMaterial, type WebGLRenderer } from 'three'
import { MeshoptDecoder } from 'three/examples/jsm/libs/meshopt_decoder.module.js'
import { DRACOLoader } from 'three/examples/jsm/loaders/DRACOLoader.js'
import { GLTFLoader, type GLTF } from 'three/examples/jsm/loaders/GLTFLoader.js'
import { KTX2Loader } from 'three/examples/jsm/loaders/KTX2Loader.js'
import { BadFile, measure } from './measure.js'
import { partsOf, type Model } from './model.js'

const clay = { metalness: 0, color: '#d8cfc0' }

/** The model in a .glb, compressed or not. An error's message says what is wrong with the file. */
export async function readModel(file: File, renderer: WebGLRenderer): Promise<Model> {
  const bytes = await file.arrayBuffer()
  checkFormat(bytes)
  const sealed = new LoadingManager().setURLModifier((url) => {
    if (/^(blob|data):/.test(url)) return url
    throw new BadFile(`it needs another file, ${url}. Export it as one .glb.`)
  })
  const draco = new DRACOLoader()
  const ktx2 = new KTX2Loader().detectSupport(renderer)
  const loader = new GLTFLoader(sealed).setDRACOLoader(draco).setKTX2Loader(ktx2).setMeshoptDecoder(MeshoptDecoder)
  try {
    return await toModel(await loader.parseAsync(bytes, ''), file)
  } catch (error) {
    if (error instanceof BadFile) throw error
    // The loader trips over damage wherever it meets it, with a TypeError or the like.
    throw new BadFile('it is damaged. Export it again as glTF 2.0.', { cause: error })
  } finally {
    draco.dispose()
    ktx2.dispose()
  }
}

function checkFormat(bytes: ArrayBuffer): void {
  if (!bytes.byteLength) throw new BadFile('it is empty.')
  if (new TextDecoder().decode(bytes.slice(0, 4)) !== 'glTF') {
    const text = new TextDecoder().decode(bytes)
    if (!/^\s*\{/.test(text) || !text.includes('"asset"')) throw new BadFile('it is not a glTF file.')
    return
  }
  // A .glb's header is three 32-bit words: "glTF", the version and the file's length.
  const header = new DataView(bytes)
  if (bytes.byteLength < 12 || bytes.byteLength < header.getUint32(8, true)) throw new BadFile('it is cut short.')
  if (header.getUint32(4, true) === 1) throw new BadFile('it is glTF 1.0. Export it again as glTF 2.0.')
}

async function toModel({ scene, parser }: GLTF, { name, size }: File): Promise<Model> {
  if (!scene) throw new BadFile('it holds no meshes.')

  // An IFC model has a solid for each room and for each hole in a wall, which nobody wants to see.
  for (const part of partsOf(scene)) {
    if ([part, part.parent!].some((object) => /^Ifc(Space|OpeningElement)/i.test(object.name))) part.removeFromParent()
  }
  for (const part of partsOf(scene)) if (!part.geometry.attributes.position?.count) part.removeFromParent()
  const bounds = measure(scene)
  const parts = partsOf(scene)

  // glTF's default material is a rough metal, in which shapes are hard to make out.
  if (!parser.json.materials?.length) {
    for (const { material } of parts) if (material instanceof MeshStandardMaterial) material.setValues(clay)
  }

  const textures: unknown[] = await parser.getDependencies('texture')
  return {
    name,
    id: `${name}, ${size} bytes`,
    scene,
    bounds,
    span: bounds.min.distanceTo(bounds.max),
    solid: parts.every((part) => part.isMesh),
    warning: textures.includes(null) ? `Some textures of ${name} are damaged, or are in other files.` : undefined,
  }
}
