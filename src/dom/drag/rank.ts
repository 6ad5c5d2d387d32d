/** What decides between offers for one pointer, from the weightiest to the slightest. The higher number wins. */
const criteria = ['directness', 'priority', 'onTop', 'nearness', 'shortness', 'nesting'] as const

export interface Rank {
  /** 1 if the pointer is on the grip, 0.5 if it is in a widget's margin, 0 if it is near its path, and -1 if it is on nothing. */
  directness: number
  priority?: number
  /** 1 for a grip that is drawn over the scene. */
  onTop?: number
  /** Minus the distance: along the ray to a hit, or on screen to a path. */
  nearness?: number
  /** Minus the way that a handle would have to come along its path. */
  shortness?: number
  /** Of nested grips that share a hit, the innermost wins. */
  nesting?: number
}

/** Sorts the winner first. */
export function byRank({ rank: a }: { rank: Rank }, { rank: b }: { rank: Rank }): number {
  return criteria.map((name) => (b[name] ?? 0) - (a[name] ?? 0)).find(Boolean) ?? 0
}
