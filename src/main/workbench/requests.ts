import en from 'zod/v4/locales/en.js'
import type { Connection } from '#shared/api/connection'
import type { Handlers, Method } from '#shared/api/method'
import { methods } from '#shared/api/methods'
import { attempt, ProblemError } from '#shared/model/problem'
import { own } from '#shared/model/records'
import { explainStoreError } from '../store/store-problems'
import { bundleHandlers } from './bundles/handlers'
import { compareHandlers } from './compare/handlers'
import type { Context } from './context'
import { draftHandlers } from './drafts/handlers'
import { editorHandlers } from './editor/handlers'
import { libraryHandlers } from './library/handlers'
import { playingHandlers } from './playing/handlers'
import { projectHandlers } from './project/handlers'
import { replayHandlers } from './replay/handlers'
import { runHandlers } from './running/handlers'
import { spaceHandlers } from './space/handlers'

/** The one entrance: a request is checked, handed to its method, and answered with a value or with problems. */
export function answerRequests(context: Context, waitingPaths: string[]): Connection['request'] {
  const handlers: Handlers<typeof methods> = {
    ...libraryHandlers(context),
    ...runHandlers(context, waitingPaths),
    ...replayHandlers(context),
    ...playingHandlers(context),
    ...compareHandlers(context),
    ...bundleHandlers(context),
    ...editorHandlers(context),
    ...projectHandlers(context),
    ...draftHandlers(context),
    ...spaceHandlers(context),
  }
  return (name, input) =>
    attempt(async () => {
      try {
        const checked = checkInput(name, input)
        return await own<(input: never) => unknown>(handlers, name)!(checked as never)
      } catch (error) {
        throw explainStoreError(error, context.storeFile)
      }
    })
}

function checkInput(name: string, input: unknown): unknown {
  const method = own<Method<unknown, unknown>>(methods, name)
  if (!method) throw new ProblemError({ code: 'unknown-method', message: `There is no method "${name}".` })
  const checked = method.input.safeParse(input, { error: en().localeError })
  if (checked.success) return checked.data
  const { path, message } = checked.error.issues[0]!
  const field = path.findLast((step) => typeof step === 'string') ?? name
  throw new ProblemError({ code: 'bad-request', message: `${field} is not valid. ${message}.` })
}
