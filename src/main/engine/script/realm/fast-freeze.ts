const TYPED_ARRAYS = [
  ...[Int8Array, Int16Array, Int32Array, BigInt64Array, Float32Array, Float64Array],
  ...[Uint8Array, Uint8ClampedArray, Uint16Array, Uint32Array, BigUint64Array],
]

/**
 * After a plain `Object.freeze` of these, V8 suspects read-only elements behind every array, and takes five to
 * thirty times as long over each `list[i] = x`. It does not if the prototype was a hash table when it was frozen.
 */
export function freezeArrayPrototypes(): void {
  const typed = TYPED_ARRAYS.map(({ prototype }): object => prototype)
  const typedBase = Object.getPrototypeOf(Int8Array.prototype) as object
  for (const prototype of [Object.prototype, Array.prototype, typedBase, ...typed]) {
    // Changing a property's attributes makes it a hash table.
    const passing = Symbol()
    Reflect.set(prototype, passing, true)
    Object.defineProperty(prototype, passing, { writable: false })
    Reflect.deleteProperty(prototype, passing)
    Object.freeze(prototype)
    // Giving it an heir makes it an ordinary, fast object again.
    Object.setPrototypeOf({}, prototype)
  }
}
