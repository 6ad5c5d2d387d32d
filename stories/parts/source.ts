const files = import.meta.glob<string>(
  ['../{gizmo,keyframes,path,transform}/*.tsx', '../showcases/ScrollStory.tsx', '!**/*.stories.tsx'],
  {
    query: '?raw',
    import: 'default',
    eager: true,
  },
)

/** The parameters of a story that is a whole file: "Show code" shows that file, and there are no controls. */
export const fromFile = (file: string) => ({
  controls: { disable: true },
  docs: { source: { code: files[`../${file}`] } },
})
