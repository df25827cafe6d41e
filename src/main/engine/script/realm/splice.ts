import { replaceArrayMethods } from './replace-methods'

/** Past this, the engine's block move wins. */
const SHORT = 32

/** Games take one card out of a short list all the time, and the engine's own `splice` is slow to get started. */
export function quickenSplice(): void {
  const engineSplice = Array.prototype.splice
  replaceArrayMethods({
    splice(this: unknown[], start: number, count: unknown): unknown[] {
      const takesOne = arguments.length === 2 && count === 1 && Number.isInteger(start)
      if (!takesOne || !isShortArray(this) || start < 0 || start >= this.length || this[start] === undefined)
        // eslint-disable-next-line prefer-rest-params -- listing them would cost what is saved
        return Reflect.apply(engineSplice, this, arguments) as unknown[]
      const taken = this[start]
      for (let at = start + 1; at < this.length; at++) {
        const item = this[at]
        if (item !== undefined || at in this) this[at - 1] = item
        else Reflect.deleteProperty(this, at - 1)
      }
      this.pop()
      return [taken]
    },
  })
}

function isShortArray(value: unknown): boolean {
  return Array.isArray(value) && value.length <= SHORT && value.constructor === Array
}
