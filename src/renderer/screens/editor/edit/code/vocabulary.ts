import type { Completion, CompletionContext, CompletionResult } from '@codemirror/autocomplete'
import { StateEffect, StateField } from '@codemirror/state'
import type { Vocabulary } from '#shared/api/editor'
import type { Builtin } from '#shared/model/game/builtins'
import { isKnob, knobText } from '#shared/model/game/knobs'

export const setVocabulary = StateEffect.define<Vocabulary>()

/** Undefined unless the spec is a game with a script or rules. */
export const vocabulary = StateField.define<Vocabulary | undefined>({
  create: () => undefined,
  update: (known, { effects }) => effects.find((effect) => effect.is(setVocabulary))?.value ?? known,
})

const NAME = /[\p{L}\p{N}_$]*$/u
const WHOLE_NAME = /^[\p{L}\p{N}_$]*$/u

/** The line up to the cursor. */
export function textBefore({ state, pos }: CompletionContext): string {
  const LONGEST_READ = 200
  return state.sliceDoc(Math.max(state.doc.lineAt(pos).from, pos - LONGEST_READ), pos)
}

/** Unasked, it waits for a first letter, unless it is `eager`. */
export function offer(
  context: CompletionContext,
  options: Completion[],
  eager = false,
): CompletionResult | null {
  const typed = NAME.exec(textBefore(context))![0]
  if (/^\d/.test(typed) || (typed === '' && !eager && !context.explicit)) return null
  return { from: context.pos - typed.length, options, validFor: WHOLE_NAME }
}

export function builtin({ name, signature, doc }: Builtin): Completion {
  return { label: name, detail: /\(.*/.exec(signature)?.[0], info: doc }
}

export function parameter(param: Vocabulary['params'][number]): Completion {
  if (param.isPlayer) return { label: param.name, detail: 'player', boost: 1 }
  const shape = Array.isArray(param.value) ? 'a list' : 'a record'
  const held = isKnob(param) ? knobText(param.value, param) : shape
  return { label: param.name, detail: `parameter, ${held}`, boost: 1 }
}
