import { bundleMethods } from './bundles'
import { compareMethods } from './compare'
import { draftMethods } from './drafts'
import { editorMethods } from './editor'
import { libraryMethods } from './library'
import type { AnswerOf, InputOf } from './method'
import { playingMethods } from './playing'
import { projectMethods } from './project'
import { replayMethods } from './replay'
import { runMethods } from './runs'
import { spaceMethods } from './space'

/** Everything that the workbench can do. The window, the browser host and the command all go through it. */
export const methods = {
  ...libraryMethods,
  ...runMethods,
  ...replayMethods,
  ...playingMethods,
  ...compareMethods,
  ...bundleMethods,
  ...editorMethods,
  ...draftMethods,
  ...projectMethods,
  ...spaceMethods,
}

export type MethodName = keyof typeof methods
export type Input<Name extends MethodName> = InputOf<(typeof methods)[Name]>
export type Answer<Name extends MethodName> = AnswerOf<(typeof methods)[Name]>

/** Rejects with a `ProblemError`. */
export type Call = <Name extends MethodName>(name: Name, input: Input<Name>) => Promise<Answer<Name>>
