import type { ReadTexel } from '../../core/pick/opacity.js'

/** An image, a video, a canvas, a bitmap, or the pixels of a `DataTexture`. */
type Picture = Record<'width' | 'height', number> &
  Partial<Record<'naturalWidth' | 'naturalHeight' | 'videoWidth' | 'videoHeight', number>> & {
    data?: ArrayLike<number> | null
  }

/** Reads the one texel that a mesh shows at a `uv`. Compressed textures and render targets cannot be read. */
export const readTexel: ReadTexel = (texture, uv) => {
  const picture = texture.image as Picture | null
  // three draws a texture that has not loaded as clear black.
  if (!picture) return [0, 0, 0, 0]
  if (texture.matrixAutoUpdate) texture.updateMatrix()
  const place = texture.transformUv(uv.clone())
  // WebGL does not flip a bitmap, whatever `flipY` says.
  if (texture.flipY && texture.image instanceof ImageBitmap) place.y = 1 - place.y
  const width = picture.naturalWidth ?? picture.videoWidth ?? picture.width
  const height = picture.naturalHeight ?? picture.videoHeight ?? picture.height
  const x = Math.min(Math.floor(place.x * width), width - 1)
  const y = Math.min(Math.floor(place.y * height), height - 1)

  const { data } = picture
  if (!data) return drawTexel(picture as CanvasImageSource, x, y)
  const full = data instanceof Float32Array ? 1 : data instanceof Uint16Array ? undefined : 255
  if (!full || data.length !== 4 * width * height) return undefined
  return [0, 1, 2, 3].map((component) => data[4 * (y * width + x) + component] / full)
}

function drawTexel(picture: CanvasImageSource, x: number, y: number): number[] | undefined {
  const canvas = Object.assign(document.createElement('canvas'), { width: 1, height: 1 })
  const context = canvas.getContext('2d', { willReadFrequently: true })!
  try {
    context.drawImage(picture, x, y, 1, 1, 0, 0, 1, 1)
    return Array.from(context.getImageData(0, 0, 1, 1).data, (byte) => byte / 255)
  } catch {
    // It is no picture that a canvas can draw, or it has been closed, or it is from another origin.
    return undefined
  }
}
