import { STORY_PREPARED } from 'storybook/internal/core-events'
import { addons } from 'storybook/manager-api'
import { create } from 'storybook/theming'

addons.setConfig({ theme: create({ base: 'light', brandTitle: 'dollygrip', brandUrl: './', brandTarget: '_self' }) })

// A story with no controls has the whole window. Its code is still one press away, under "Show addon panel".
addons.register('dollygrip/panel', (api) => {
  let hadControls: boolean | undefined
  api.on(STORY_PREPARED, ({ initialArgs }: { initialArgs?: object }) => {
    const hasControls = Object.keys(initialArgs ?? {}).length > 0
    if (hasControls !== hadControls) api.togglePanel(hasControls)
    hadControls = hasControls
  })
})

// Storybook ends each page's title with its own name, and has no setting for that.
new MutationObserver(() => {
  if (document.title.endsWith('Storybook')) document.title = document.title.replace(/Storybook$/, 'dollygrip')
}).observe(document.querySelector('title')!, { childList: true })
