import { addons } from 'storybook/manager-api'
import { create } from 'storybook/theming'

addons.setConfig({ theme: create({ base: 'light', brandTitle: 'dollygrip', brandUrl: './', brandTarget: '_self' }) })

// Storybook ends each page's title with its own name, and has no setting for that.
new MutationObserver(() => {
  if (document.title.endsWith('Storybook')) document.title = document.title.replace(/Storybook$/, 'dollygrip')
}).observe(document.querySelector('title')!, { childList: true })
