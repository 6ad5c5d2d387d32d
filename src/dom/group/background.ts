import { Object3D } from 'three'
import type { ItemGroup } from '../../core/group/ItemGroup.js'
import { keysOf, type CanvasView } from '../CanvasView.js'
import { GripChooser, type OfferSource } from '../drag/GripChooser.js'
import { Press } from '../Press.js'
import { Scope } from '../Scope.js'
import { followMarquee } from './marquee.js'
import type { Member } from './Member.js'
import type { DragGroupOptions } from './options.js'

export interface Background {
  group: ItemGroup<Member>
  options(): DragGroupOptions
  /** A marquee has been let go. */
  onMarqueeEnd: () => void
}

/** Takes the presses that no handle wants, until the scope closes: a click clears the selection, and Shift starts a marquee. */
export function watchBackground(canvas: CanvasView, background: Background, scope: Scope): void {
  const { group } = background
  const chooser = GripChooser.of(canvas, scope)
  const { owner } = chooser
  const click = new Scope()
  let marquee: Press | undefined

  /** The press stays the camera's, so it is only watched. It is no click once it strays, or another pointer joins it. */
  function awaitClick(down: PointerEvent): void {
    const press = new Press(down, owner, {
      end(cancelled) {
        click.close()
        if (!cancelled && !owner.claims.has(down.pointerId)) group.select([])
      },
    })
    click.add(() => press.close())
    click.on(canvas.element.ownerDocument.defaultView!, 'pointerdown', () => click.close(), true)
  }

  const offer: OfferSource = (event, overlay) => {
    if (overlay.length || !event.isPrimary) return undefined
    const { marquee: isOffered, additive, controls } = background.options()
    if (!group.adds(keysOf(event))) awaitClick(event)
    if (!isOffered || !(event.shiftKey || additive)) return undefined
    return {
      object: new Object3D(),
      rank: { directness: -1 },
      isBlocked: () => false,
      setHovered() {},
      take() {
        marquee?.close()
        marquee = followMarquee(event, group, { canvas, owner, controls }, background.onMarqueeEnd)
      },
    }
  }

  chooser.sources.pointerdown.add(offer)
  scope.add(() => {
    chooser.sources.pointerdown.delete(offer)
    click.close()
    marquee?.close()
  })
}
