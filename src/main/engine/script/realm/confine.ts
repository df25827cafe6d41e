import './newer-methods'
import 'ses'
import { STANDARD_NAMES } from '../names'
import { freezeArrayPrototypes } from './fast-freeze'
import { fixSortOrder } from './sort'
import { quickenSplice } from './splice'

/** Added by `lockdown`, which hides stack traces from all other code. */
declare function getStackString(error: unknown): string

export interface Realm {
  evaluate(code: string): unknown
  /** Freezes a value and all that it leads to. */
  freeze<Value>(value: Value): Value
  stackOf(error: Error): string
}

/** Freezes the language's built-ins for the whole thread, so it needs a thread of its own. Call it once. */
export function confine(): Realm {
  fixSortOrder()
  quickenSplice()
  // The one way to a promise without `async` or `Promise`. Its jobs would run after the play.
  Reflect.deleteProperty(Array, 'fromAsync')
  // Each option that weakens confinement is given, since ses would otherwise take it from the environment.
  repairIntrinsics({
    errorTaming: 'safe',
    localeTaming: 'safe',
    regExpTaming: 'safe',
    __hardenTaming__: 'safe',
    evalTaming: 'safe-eval',
    stackFiltering: 'verbose',
    consoleTaming: 'unsafe',
    errorTrapping: 'none',
    unhandledRejectionTrapping: 'none',
    reporting: 'none',
    // The wider settings also put getters on arrays and maps, which slows every loop.
    overrideTaming: 'min',
  })
  allowOverriding(Object.prototype, [
    'constructor',
    'toString',
    'valueOf',
    'hasOwnProperty',
    'toLocaleString',
  ])
  for (const { prototype } of [TypeError, RangeError]) allowOverriding(prototype, ['name', 'message'])
  allowOverriding(Error.prototype, ['message'])
  freezeArrayPrototypes()
  hardenIntrinsics()

  const compartment = new Compartment()
  const globals = Object.assign(compartment.globalThis, { Float32Array, Float64Array })
  for (const name of Object.getOwnPropertyNames(globals))
    if (!STANDARD_NAMES.includes(name)) Reflect.deleteProperty(globals, name)
  harden(globals)
  return {
    // The compiler refuses `eval`, and this check would also refuse a method or a string with that name.
    evaluate: (code) => compartment.evaluate(code, { __rejectSomeDirectEvalExpressions__: false }) as unknown,
    freeze: harden,
    stackOf: getStackString,
  }
}

/** A frozen prototype would forbid `counts.constructor = 1` on every object that inherits from it. */
function allowOverriding(prototype: object, names: string[]): void {
  for (const name of names) {
    const inherited: unknown = Reflect.get(prototype, name)
    const get = Object.assign(() => inherited, { originalValue: inherited })
    Object.defineProperty(prototype, name, {
      // ses freezes what a getter gives only if it can be reached as a property, hence `originalValue`.
      get,
      set(this: object, value: unknown) {
        Object.defineProperty(this, name, { value, writable: true, enumerable: true, configurable: true })
      },
    })
  }
}
