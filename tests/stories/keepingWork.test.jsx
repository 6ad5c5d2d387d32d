// Undo and storage, which the showcases share.
import { act, render, renderHook, screen } from '@testing-library/react'
import { describe, expect, onTestFinished, test, vi } from 'vitest'
import { UndoButtons } from '../../stories/parts/UndoButtons.tsx'
import { useStoredHistory } from '../../stories/parts/useStored.ts'
import * as paths from '../../stories/rail/PathEditor.stories.tsx'
import { route } from '../../stories/rail/Route.tsx'
import { furnished, layoutFormat } from '../../stories/showcases/room/layouts.ts'
import { useSaved } from '../../stories/showcases/viewer/useSaved.ts'
import { keys, mouse, touch } from '../support/input.js'
import { openStory } from '../support/story.jsx'

describe('undo', () => {
  test('in the middle of a drag it leaves the edit before it, so that there are two steps to undo', async () => {
    const app = await openStory(paths, 'InSpace')
    await app.drag([route.points[0], [-4, 0, 3]])
    await mouse.down(app.at(route.points[4]))
    await mouse.move(app.at([4, 0, 3]))
    await keys.press('Control+z')
    await mouse.move(app.at([3, 0, 3]))
    await mouse.up()
    await keys.press('Control+z')
    expect(screen.getByText('Undo').ariaDisabled).toBe('false')
    await keys.press('Control+z')
    expect(screen.getByText('Undo').ariaDisabled).toBe('true')
  })

  test('it waits for a held arrow key and for a finger', async () => {
    const undo = vi.fn()
    render(<UndoButtons undo={undo} />)
    await mouse.click([300, 300])
    await keys.down('ArrowRight')
    await keys.press('Control+z')
    await keys.up('ArrowRight')
    await touch.down(1, [300, 300])
    await keys.press('Control+z')
    await touch.up(1)
    expect(undo).not.toHaveBeenCalled()
    await keys.press('Control+z')
    expect(undo).toHaveBeenCalledOnce()
  })
})

describe('storage', () => {
  const ROOM = 'dollygrip room planner'
  const VIEWER = 'dollygrip model viewer: house'
  const stored = (key) => JSON.parse(localStorage.getItem(key))
  const store = (key, value) => localStorage.setItem(key, JSON.stringify(value))
  const openRoom = () => renderHook(() => useStoredHistory(ROOM, layoutFormat)).result
  const openViewer = () => renderHook(() => useSaved('house')).result

  /** A frame has its own window, so this one hears of what it stores as it would from another tab. */
  function storeInAnotherTab(key, value) {
    const frame = document.body.appendChild(document.createElement('iframe'))
    onTestFinished(() => frame.remove())
    frame.contentWindow.localStorage.setItem(key, JSON.stringify(value))
  }

  // As the first releases stored them.
  const sofa = { id: 'sofa', kind: 'Sofa', place: { position: [-1.9, 0, -2.55], angle: 0 } }
  const note = { text: 'Oil the top', place: { point: [0, 0.75, 0], normal: [0, 1, 0] } }
  const table = { id: 'Table 0.5', kind: 'Table', place: { position: [2, 0, -0.5], angle: 1 }, note }
  const planOf = (...pieces) => ({ outline: furnished.outline, pieces })
  const pose = { position: [1, 2, 3], quaternion: [0, 0, 0, 1], lookAt: [1, 2, 0], fov: 60 }
  const hall = { name: 'Hall', mode: 'walk', pose }
  const roof = { name: 'Roof', mode: 'plan', pose: { ...pose, height: 9 }, cut: { axis: 'y', share: 0.3 } }

  test('layouts and views of earlier releases open whole', () => {
    store(ROOM, [sofa, table, { ...sofa, id: 'noted', note: { text: '' } }])
    store(VIEWER, { unit: 'mm', views: [hall, roof] })
    expect(openRoom().current).toMatchObject({
      value: planOf(...stored(ROOM), { kind: 'Fireplace' }, { kind: 'Window' }, { kind: 'Window' }),
      problem: undefined,
    })
    expect(openViewer().current).toMatchObject({ ...stored(VIEWER), problem: undefined })
  })

  test('an item that cannot be read is left out, reported, and still stored after an edit', () => {
    const unread = [{ ...sofa, kind: 'Piano' }, null, { ...sofa, place: { position: [0, null, 0], angle: 0 } }]
    store(ROOM, planOf(sofa, ...unread, table))
    const room = openRoom()
    expect(room.current).toMatchObject({ value: planOf(sofa, table), problem: expect.stringMatching('3 stored items') })
    act(() => room.current.commit(planOf(table)))
    expect(stored(ROOM)).toEqual(planOf(table, ...unread))

    store(VIEWER, { unit: 'furlong', views: [{ name: 'Lost' }, hall] })
    const viewer = openViewer()
    expect(viewer.current).toMatchObject({ unit: 'm', views: [hall] })
    act(() => viewer.current.save({ views: [hall, roof] }))
    expect(stored(VIEWER)).toEqual({ unit: 'furlong', views: [hall, roof, { name: 'Lost' }] })
  })

  test.each(['[{"id":"sofa",', '{"pieces":[]}', '{"outline":[],"pieces":[]}'])(
    '%s cannot be read at all, and is set aside',
    (text) => {
      localStorage.setItem(ROOM, text)
      const room = openRoom()
      expect(room.current).toMatchObject({ value: furnished, problem: expect.stringMatching('cannot be read') })
      act(() => room.current.commit(planOf(sofa)))
      expect(new Set(Object.values(localStorage))).toEqual(new Set([JSON.stringify(planOf(sofa)), text]))
    },
  )

  test('what another tab stores shows here, as a step of its own, and is kept by the next edit', async () => {
    const [room, viewer] = [openRoom(), openViewer()]
    act(() => room.current.commit(planOf(sofa)))
    storeInAnotherTab(ROOM, planOf(sofa, table))
    storeInAnotherTab(VIEWER, { unit: 'm', views: [hall] })
    await expect.poll(() => [room.current.value, viewer.current.views]).toEqual([planOf(sofa, table), [hall]])
    act(() => viewer.current.save({ unit: 'cm' }))
    act(() => room.current.undo())
    expect([stored(ROOM), stored(VIEWER)]).toEqual([planOf(sofa), { unit: 'cm', views: [hall] }])
  })

  test('with the storage full, edits and undo go on, and the user is told', () => {
    vi.spyOn(Storage.prototype, 'setItem').mockImplementation(() => {
      throw new DOMException('Full', 'QuotaExceededError')
    })
    const room = openRoom()
    act(() => room.current.commit(planOf(sofa)))
    act(() => room.current.commit(planOf(table)))
    act(() => room.current.undo())
    expect(room.current).toMatchObject({ value: planOf(sofa), problem: expect.stringMatching('full or blocked') })
  })
})
