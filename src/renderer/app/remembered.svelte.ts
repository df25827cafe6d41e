/** A JSON value that outlasts a restart, where the browser allows it. In `sessionStorage`, only a reload. */
export class Remembered<Value> {
  readonly #key: string
  readonly #storage: 'localStorage' | 'sessionStorage'
  #value: Value

  constructor(key: string, initial: Value, storage: 'localStorage' | 'sessionStorage' = 'localStorage') {
    this.#storage = storage
    this.#key = `playgauge.${key}`
    this.#value = $state.raw(this.#read() ?? initial)
  }

  get current(): Value {
    return this.#value
  }

  set current(value: Value) {
    this.#value = value
    try {
      window[this.#storage].setItem(this.#key, JSON.stringify(value))
    } catch {
      // Storage that is full or forbidden costs only the memory of this preference.
    }
  }

  #read(): Value | null {
    try {
      return JSON.parse(window[this.#storage].getItem(this.#key) ?? 'null') as Value | null
    } catch {
      return null
    }
  }
}
