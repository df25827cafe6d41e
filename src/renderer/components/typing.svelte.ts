import { untrack } from 'svelte'

interface Field<Value> {
  get(): Value
  set(value: Value): void
  write(value: Value): string
  read(text: string): { value: Value } | { advice: string }
  /** Gives what to do once the error has gone. */
  onerror?(advice: string): (() => void) | undefined
}

/**
 * The text of a field whose value follows each key. While the text is unfit, the value is what it was before
 * the typing began, and not the 35 that was passed on the way to 350. Make it as a component starts.
 */
export class Typing<Value> {
  /** It stands for as long as the value is the one that it left behind. */
  #typed = $state.raw<{ text: string; left: Value; before: Value }>()
  readonly #field: Field<Value>
  /** Empty while the text is fit. */
  readonly error: string

  constructor(field: Field<Value>) {
    this.#field = field
    const reading = $derived(this.#standing && field.read(this.#standing.text))
    this.error = $derived(reading && 'advice' in reading ? reading.advice : '')

    $effect(() => {
      const { error } = this
      return untrack(() => {
        // Text can also become fit or unfit without a key, when its bounds change, so it is read again.
        if (this.#standing) this.text = this.#standing.text
        return error ? field.onerror?.(error) : undefined
      })
    })
    $effect(() => {
      if (!this.#standing) this.#typed = undefined
    })
  }

  get text(): string {
    return this.#standing?.text ?? this.#field.write(this.#field.get())
  }

  set text(text: string) {
    const field = this.#field
    const before = this.#standing ? this.#standing.before : field.get()
    const reading = field.read(text)
    const value = 'value' in reading ? reading.value : before
    if (value !== field.get()) field.set(value)
    this.#typed = { text, left: field.get(), before }
  }

  /** Unfit text stays, with its error. */
  finish(): void {
    if (!this.error) this.#typed = undefined
  }

  cancelOnEscape(event: KeyboardEvent): void {
    if (event.key !== 'Escape' || !this.error) return
    event.preventDefault()
    this.#typed = undefined
  }

  get #standing(): { text: string; before: Value } | undefined {
    return this.#typed?.left === this.#field.get() ? this.#typed : undefined
  }
}
