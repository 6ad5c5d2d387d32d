import { Box3, Vector2, Vector3, type Object3D } from 'three'
import type { Drag } from '../../core/drag/Drag.js'
import { posePosition } from '../../core/drag/poseMatrix.js'
import { isShown } from '../../core/pick/visibility.js'
import { Scope } from '../Scope.js'
import { keysOf, viewOf, type CanvasView } from '../CanvasView.js'
import type { Circle } from './FocusRing.js'
import type { GripSettings } from '../drag/options.js'
import { Slider } from './Slider.js'
import { sliderScale } from './sliderScale.js'

/** Keeps a slider in step with a grip's value, and feeds the drag with its keys. */
export class GripKeys<Value> {
  readonly #scope = new Scope()
  #drag!: Drag<Value>
  #object!: Object3D
  #settings!: GripSettings<Value>
  #slider?: Slider
  /** Whether the value's gesture is this slider's. */
  #held = false

  constructor(
    private readonly canvas: CanvasView,
    private readonly focusChanged: (focused: boolean) => void,
  ) {}

  /** A group's slider shows one grip after another. */
  show(drag: Drag<Value>, object: Object3D, settings: GripSettings<Value>): void {
    this.#drag = drag
    this.#object = object
    const { constraint, keyboard, enabled } = (this.#settings = settings)
    const value = constraint && keyboard ? this.#drag.value.shown : undefined
    if (!constraint || value === undefined) return this.close()
    this.#slider ??= this.#createSlider()
    this.#slider.show({
      label: settings['aria-label'],
      text: settings.spell(value),
      description: settings.description,
      disabled: !enabled || !this.#object.visible,
      ...sliderScale(value, constraint.range),
    })
  }

  focus(byKeyboard?: boolean): void {
    this.#slider?.focus(byKeyboard)
  }

  cancel(): void {
    this.end(true)
  }

  close(): void {
    if (!this.#slider) return
    this.#slider = undefined
    this.#scope.close()
    this.cancel()
    this.focusChanged(false)
  }

  #createSlider(): Slider {
    return new Slider(this.canvas.element, this.#scope, {
      keyDown: (event) => this.#settings.onKeyDown?.(event),
      step: (right, up, event) => this.#step(right, up, event),
      end: (cancelled) => this.end(cancelled),
      focusChanged: this.focusChanged,
      locate: () => (this.#settings.focusRing ? this.#locate() : undefined),
    })
  }

  #step(right: number, up: number, event?: KeyboardEvent): void {
    const handle = this.#object
    if (!this.#settings.enabled || !isShown(handle)) return
    this.#held = this.#drag.value.begin('keys').input === 'keys'
    if (this.#held) this.#drag.step({ right, up, view: viewOf(this.canvas, handle.parent), handle }, keysOf(event))
  }

  /** Ends the gesture of a key that is held. */
  end(cancelled = false): void {
    const held = this.#held && this.#drag.value.gesture?.input === 'keys'
    this.#held = false
    if (held && cancelled) this.#drag.cancel()
    else if (held) this.#drag.end()
  }

  /** A circle round the grip, kept inside the viewport. */
  #locate(): Circle {
    const [object, drag, canvas] = [this.#object, this.#drag, this.canvas]
    const { left, top, width, height } = canvas.viewport.getBoundingClientRect()
    const view = viewOf(canvas)
    const box = this.#settings.isPoint ? new Box3() : new Box3().setFromObject(object)
    if (box.isEmpty()) {
      const origin = posePosition(drag.constraint!, drag.value.shown!)
      box.expandByPoint(object.parent?.localToWorld(origin) ?? origin)
    }
    const middle = box.getCenter(new Vector3())
    const size = Math.max(...box.getSize(new Vector3())) / view.pixelSizeAt(middle)
    const radius = Math.min(Math.max(size / 2 + 6, 14), width / 4, height / 4)
    const centre = view.project(middle).clamp(new Vector2(radius, radius), new Vector2(width - radius, height - radius))
    return { centre: centre.add({ x: left, y: top }), radius }
  }
}
