// The entry of a process that works through a whole store. Only by ending its process can SQLite be interrupted.
import { attempt, type Outcome } from '#shared/model/problem'
import { eraseDeleted } from '../../store/erasing'
import { openStore } from '../../store/open-store'
import { explainStoreError } from '../../store/store-problems'
import { connectToParent } from '../script/parent-link'
import type { Chore } from './chores'

const parent = connectToParent<Chore, Outcome<void>>()
parent.onTask((chore) => void attempt(() => perform(chore)).then((outcome) => parent.send(outcome)))

async function perform({ file, eraseDeletedBy }: Chore): Promise<void> {
  const db = await openStore(file)
  try {
    if (eraseDeletedBy) await eraseDeleted(db, eraseDeletedBy)
  } catch (error) {
    throw explainStoreError(error, file)
  } finally {
    db.close()
  }
}
