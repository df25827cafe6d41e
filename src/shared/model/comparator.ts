export const COMPARATORS = ['==', '!=', '<', '<=', '>', '>='] as const

export type Comparator = (typeof COMPARATORS)[number]
