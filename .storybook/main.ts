import type { StorybookConfig } from '@storybook/react-vite'
import { writeManual } from './writeManual.ts'

export default {
  title: 'dollygrip',
  framework: '@storybook/react-vite',
  stories: ['../stories/*.mdx', writeManual(), '../stories/**/*.stories.tsx'],
  staticDirs: [{ from: '../docs/images', to: 'docs/images' }],
  addons: ['@storybook/addon-docs', '@storybook/addon-a11y', '@storybook/addon-vitest'],
  core: { disableTelemetry: true, disableWhatsNewNotifications: true },
  features: { sidebarOnboardingChecklist: false },
  typescript: {
    reactDocgen: 'react-docgen-typescript',
    reactDocgenTypescriptOptions: {
      include: ['src/**/*.tsx'],
      shouldExtractLiteralValuesFromEnum: true,
      shouldRemoveUndefinedFromOptional: true,
      // A group has hundreds of props of its own. The tables show the kit's.
      propFilter: (prop) => prop.name !== 'ref' && !!prop.parent && !prop.parent.fileName.includes('node_modules'),
    },
  },
} satisfies StorybookConfig & { title: string }
