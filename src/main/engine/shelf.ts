export type NumberArray = Float64Array | Uint32Array | Uint8Array

/** Where a run puts aside what would otherwise fill its memory. That this is a file is the workbench's affair. */
export interface Shelf {
  put<Numbers extends NumberArray>(numbers: Numbers): Shelved<Numbers>
}

export interface Shelved<Numbers extends NumberArray> {
  /** A new copy each time. */
  read(): Numbers
  /** Its place is given to another. */
  free(): void
}
