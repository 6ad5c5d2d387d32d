/** The keys that go on to the next part, or back to the last, where one tab stop serves several. */
export const hops: Record<string, number | undefined> = { PageDown: 1, ']': 1, PageUp: -1, '[': -1 }
