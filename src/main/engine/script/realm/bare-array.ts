/**
 * Cuts a typed array off from its prototype, methods and length included. Node 20 takes some thirty times as
 * long to write to one whose prototypes are frozen, as they are where scripts run.
 */
export function bare(array: Int32Array | Float64Array): Record<number, number> {
  return Object.setPrototypeOf(array, null) as Record<number, number>
}
