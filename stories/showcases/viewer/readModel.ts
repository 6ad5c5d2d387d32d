import { LoadingManager, MeshStandardMaterial, type Material, type WebGLRenderer } from 'three'
import { MeshoptDecoder } from 'three/examples/jsm/libs/meshopt_decoder.module.js'
import { DRACOLoader } from 'three/examples/jsm/loaders/DRACOLoader.js'
import { GLTFLoader, type GLTF, type GLTFParser } from 'three/examples/jsm/loaders/GLTFLoader.js'
import { KTX2Loader } from 'three/examples/jsm/loaders/KTX2Loader.js'
import { BadFile, checkGeometry } from './checkGeometry.js'
import { mainFloorOf } from './mainFloor.js'
import { materialsOf, partsOf, type Model } from './model.js'

const clay = { metalness: 0, color: '#ece4d6' }

/** glTF's default material is a rough white metal, in which shapes are hard to make out. */
const isBlank = (material: Material): material is MeshStandardMaterial =>
  material instanceof MeshStandardMaterial &&
  material.metalness === 1 &&
  material.roughness === 1 &&
  material.color.getHex() === 0xffffff &&
  !material.map &&
  !material.metalnessMap

/**
 * The model in a .glb or a .gltf, compressed or not. The files that it refers to must be among `files`.
 * An error's message says what is wrong.
 */
export async function readModel(file: File, files: File[], renderer: WebGLRenderer): Promise<Model> {
  const bytes = await file.arrayBuffer()
  checkFormat(bytes)
  const urls = new Map(files.map((each) => [each.name, URL.createObjectURL(each)]))
  // Chosen files have no folders, so they are matched by name. Nothing is fetched from the network.
  const sealed = new LoadingManager().setURLModifier((url) => {
    if (/^(blob|data):/.test(url)) return url
    const name = decodeURIComponent(url.split(/[/\\]/).at(-1)!)
    if (!urls.has(name)) throw new BadFile(`it needs ${name}. Choose or drop all of its files together.`)
    return urls.get(name)!
  })
  const draco = new DRACOLoader()
  const ktx2 = new KTX2Loader().detectSupport(renderer)
  const loader = new GLTFLoader(sealed).setDRACOLoader(draco).setKTX2Loader(ktx2).setMeshoptDecoder(MeshoptDecoder)
  loader.register((parser) => ({ name: 'check extensions', beforeRoot: () => checkExtensions(parser) }))
  try {
    return await toModel(await loader.parseAsync(bytes, ''), file)
  } catch (error) {
    if (error instanceof BadFile) throw error
    // The loader trips over damage wherever it meets it, with a TypeError or the like.
    throw new BadFile('it is damaged. Export it again as glTF 2.0.', { cause: error })
  } finally {
    draco.dispose()
    ktx2.dispose()
    for (const url of urls.values()) URL.revokeObjectURL(url)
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

/** The loader only logs these, and goes on to draw the model wrongly. */
async function checkExtensions({ json, plugins, extensions }: GLTFParser): Promise<void> {
  const required: string[] = json.extensionsRequired ?? []
  const unknown = required.filter((name) => !(name in plugins || name in extensions))
  if (unknown.length) throw new BadFile(`it needs ${unknown.join(' and ')}, which this viewer does not support.`)
}

async function toModel({ scene, parser }: GLTF, { name, size }: File): Promise<Model> {
  if (!scene) throw new BadFile('it holds no meshes.')

  // An IFC model has a solid for each room and for each hole in a wall, which nobody wants to see.
  for (const part of partsOf(scene)) {
    if ([part, part.parent!].some((object) => /^Ifc(Space|OpeningElement)/i.test(object.name))) part.removeFromParent()
  }
  for (const part of partsOf(scene)) if (!part.geometry.attributes.position?.count) part.removeFromParent()
  const bounds = checkGeometry(scene)
  for (const part of partsOf(scene)) {
    part.castShadow = part.receiveShadow = true
    for (const material of materialsOf(part).filter(isBlank)) material.setValues(clay)
  }

  const textures: unknown[] = await parser.getDependencies('texture')
  return {
    name,
    id: `${name}, ${size} bytes`,
    scene,
    bounds,
    span: bounds.min.distanceTo(bounds.max),
    floor: mainFloorOf(scene, bounds),
    warning: textures.includes(null)
      ? `Some textures of ${name} are damaged, or were not chosen together with it.`
      : undefined,
  }
}
