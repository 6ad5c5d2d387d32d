// What the Storybook puts round its stories.
import { render, screen } from '@testing-library/react'
import { expect, test } from 'vitest'
import '../../.storybook/docs.css'
import { OnAPage } from '../../.storybook/OnAPage.tsx'
import * as keyframes from '../../stories/keyframes/KeyframeCamera.stories.tsx'
import * as orbit from '../../stories/orbit/OrbitCamera.stories.tsx'
import { mouse, touch } from '../support/input.js'
import { composeStory, eventually, openStory } from '../support/story.jsx'

test('"Show code" ends in an app with the props that the controls have set', () => {
  const args = { pan: 'false', wheel: 'pan', inertia: 0.5, touch: true, 'aria-label': 'A "town"' }
  const code = orbit.RoundATown.parameters.docs.source.transform('', { args, argTypes: orbit.default.argTypes })
  expect(code).toContain('export function Town(')
  expect(code.split('export default')[1].replaceAll(/\s+/g, ' ')).toBe(
    ' function App() { return ( <Town pan={false} wheel="pan" inertia={0.5} touch aria-label={"A \\"town\\""} /> ) } ',
  )
})

test('a scene in a page leaves the wheel and a swipe to the page, until it is pressed', async () => {
  const inPage = (props) => (
    <div className="sbdocs" style={{ height: 3000 }}>
      <OnAPage>{orbit.RoundATown.render(props)}</OnAPage>
    </div>
  )
  const app = await openStory({ default: orbit.default, InPage: { render: inPage } }, 'InPage')
  const start = app.camera.position.clone()
  await mouse.move([400, 250])
  await mouse.wheel(40)
  await eventually(() => expect(scrollY).toBe(40))
  await touch.down(1, [400, 250])
  await touch.move({ 1: [400, 200] })
  await eventually(() => expect(scrollY).toBeGreaterThan(40))
  await touch.cancel()
  expect(app.camera.position).toEqual(start)

  await mouse.click([400, 200])
  await mouse.move([400, 190])
  await mouse.wheel(-200)
  await eventually(() => expect(app.camera.position.distanceTo(start)).toBeGreaterThan(1))
})

test('the transport bar shows no more than the length of a track that is shortened', async () => {
  const view = render(composeStory(keyframes, 'AProductShot').element)
  const { right, top } = screen.getByRole('slider', { name: 'Time' }).getBoundingClientRect()
  await mouse.click([right - 2, top + 8])
  expect(screen.getByText('12.0 s')).toBeTruthy()
  view.rerender(composeStory(keyframes, 'AProductShot', { duration: 4 }).element)
  expect(screen.getByText('4.0 s')).toBeTruthy()
})
