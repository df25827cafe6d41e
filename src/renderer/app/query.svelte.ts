import { attempt, type Outcome, type Problems } from '#shared/model/problem'

export interface Query<Value> {
  /** The latest answer, which stays while the next is awaited. */
  readonly value: Value | undefined
  readonly problems: Problems | undefined
  readonly pending: boolean
}

/** Asks again whenever state that `ask` reads before its first `await` changes. Call it as a component starts. */
export function query<Value>(ask: () => Promise<Value>): Query<Value> {
  let outcome = $state.raw<Outcome<Value>>()
  let pending = $state(true)

  $effect(() => {
    let wanted = true
    pending = true
    void attempt(ask).then((answer) => {
      if (wanted) [outcome, pending] = [answer, false]
    })
    return () => (wanted = false)
  })

  return {
    get value() {
      return outcome?.ok ? outcome.value : undefined
    },
    get problems() {
      return outcome?.ok === false ? outcome.problems : undefined
    },
    get pending() {
      return pending
    },
  }
}
