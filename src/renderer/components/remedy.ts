/** Something that the user can say or do about what is shown. */
export interface Remedy {
  label: string
  help?: string
  apply: () => Promise<unknown>
}
