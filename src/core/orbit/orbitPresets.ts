import type { OrbitOptions } from './orbitOptions.js'

/** Options to spread: `<OrbitCamera {...orbitPresets.map} />`. */
export const orbitPresets = {
  /** The left button slides the ground, the right one turns and tilts, and the view stays above the horizon. */
  map: { buttons: { left: 'pan', right: 'orbit' }, pan: 'ground', maxPolarAngle: 1.45 },
  /** Orthographic, from the top, with no turning. */
  plan: {
    projection: 'orthographic',
    buttons: { left: 'pan' },
    maxPolarAngle: 0,
    minAzimuthAngle: 0,
    maxAzimuthAngle: 0,
  },
  /** The middle button orbits, and with Shift pans. The other buttons, and double-clicks, are the app's. */
  cad: { buttons: { left: 'none', middle: 'orbit', right: 'none' }, focusOnDoubleClick: false },
  /** The subject stays in the middle. In a page that scrolls, add `cooperative`. */
  product: { pivot: 'target', pan: false, focusOnDoubleClick: false },
} as const satisfies Record<string, OrbitOptions>
