import type { draftMethods } from '#shared/api/drafts'
import type { Handlers } from '#shared/api/method'
import { listDrafts, putDrafts } from '../../store/drafts'
import type { Context } from '../context'

export function draftHandlers(context: Context): Handlers<typeof draftMethods> {
  return {
    'drafts.list': () => listDrafts(context.db),
    'drafts.put'({ drafts, writer }) {
      putDrafts(context.db, drafts)
      context.emit({ type: 'drafts-changed', writer })
      return null
    },
  }
}
