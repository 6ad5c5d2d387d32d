import { Box2, Matrix4, Vector2 } from 'three'
import { ownBox } from '../../core/drag/ownBox.js'
import { cornersOf } from '../../core/math/cornersOf.js'
import type { ScreenView } from '../../core/screen/ScreenView.js'
import { barrierOf, type Barrier } from '../../core/floor/barrier.js'
import { convexHull } from '../../core/floor/convexHull.js'
import { KeepOut } from '../../core/floor/KeepOut.js'
import { rectangle } from '../../core/floor/rectangle.js'
import type { ItemGroup } from '../../core/group/ItemGroup.js'
import { isShown } from '../../core/pick/visibility.js'
import { onSteer } from '../../core/steering.js'
import { toViewport, viewOf, type CanvasView } from '../CanvasView.js'
import { holdPress, type PressHolder } from '../drag/holdPress.js'
import { OverlayBox } from '../OverlayBox.js'
import { Scope } from '../Scope.js'
import type { Press } from '../Press.js'
import type { Member } from './Member.js'

const STYLE = 'box-sizing:border-box;border:1px solid #2563eb;background:#2563eb22'

/** Follows a press that selects by rectangle. The selection changes as it grows, and goes back if it is cancelled. */
export function followMarquee(
  down: PointerEvent,
  group: ItemGroup<Member>,
  holder: PressHolder,
  onDone: () => void,
): Press {
  const { canvas } = holder
  const scope = new Scope()
  const box = new OverlayBox(canvas.element, scope)
  const before = [...group.selected]
  const start = new Vector2(down.clientX, down.clientY)
  let outlines: ReturnType<typeof outlinesOf> | undefined

  const press = holdPress(down, holder, scope, {
    drag() {
      const area = new Box2().setFromPoints([start, press.position])
      box.place(area, STYLE)
      outlines ??= outlinesOf(group, canvas)
      const inView = area.translate(toViewport(canvas, new Vector2()))
      group.select([...before, ...outlines.filter((outline) => touches(inView, outline)).map(({ id }) => id)])
    },
    end: (cancelled) => (cancelled ? group.select(before) : onDone()),
  })
  press.carriesNothing = true
  // The wheel and the keys can still move the view.
  scope.add(
    onSteer(
      canvas.camera(),
      () => {},
      () => (outlines = undefined),
    ),
  )
  return press
}

/** How the box round each item shows on screen. */
function outlinesOf(group: ItemGroup<Member>, canvas: CanvasView) {
  const view = viewOf(canvas)
  return [...group.items]
    .filter(({ enabled, object }) => enabled && isShown(object))
    .map((item) => ({ id: item.id, ...barrierOf(pixelsOf(item, view)) }))
}

function pixelsOf({ object }: Member, view: ScreenView): Vector2[] {
  return cornersOf(ownBox(object, new Matrix4()))
    .map((corner) => object.localToWorld(corner))
    .filter((corner) => view.isAhead(corner))
    .map((corner) => view.project(corner))
}

function touches(area: Box2, outline: Barrier): boolean {
  if (outline.box.isEmpty() || !area.intersectsBox(outline.box)) return false
  if (area.containsBox(outline.box)) return true
  const corners = convexHull(outline.corners)
  // An item that shows as a line has only its box.
  return corners.length < 3 || new KeepOut({ ...outline, corners }, rectangle(area)).depthAt(new Vector2()) >= 0
}
