import { Vector2 } from 'three'
import type { Device, Intent } from '../../core/camera/Intent.js'
import type { CameraSettings } from '../../core/camera/options.js'
import type { Bindings } from '../../core/camera/Rig.js'
import type { ElementOwner } from '../ElementOwner.js'
import type { Scope } from '../Scope.js'

/** What a device is given. It never sees the camera. */
export interface DeviceHost<Settings = CameraSettings> {
  /** Takes the events. */
  element: HTMLElement
  /** Shows the camera's picture. */
  viewport: HTMLElement
  owner: ElementOwner
  /** Closed when the controller lets go of the element. */
  scope: Scope
  /** That of the coming frame. */
  intent: Intent
  settings(): Settings
  bindings(): Bindings
  /** Whether any device is `engaged`. */
  isEngaged(): boolean
  /** Says that there is new input, so a frame is needed. */
  wake(): void
  lockChanged(locked: boolean, error?: Error): void
}

export interface DomDevice extends Device {
  /** Whether the user is working the camera with it just now. */
  readonly engaged?: boolean
  /** Follows a change of settings. */
  configure?(): void
  lock?: () => Promise<boolean>
  unlock?: () => void
}

export type DeviceClass = new (host: DeviceHost<never>) => DomDevice

/** Where an event is, in CSS pixels from the top left of `viewport`. */
export function pixelOf({ clientX, clientY }: MouseEvent, viewport: Element): Vector2 {
  const { left, top } = viewport.getBoundingClientRect()
  return new Vector2(clientX - left, clientY - top)
}
