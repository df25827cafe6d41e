import { expect, test } from 'vitest'
import { duel } from '../../../../test/support/specs'
import { testWorkbench } from '../../../../test/support/workbench'

test('drafts are written one by one, and outlast a restart', async () => {
  const { call, drop, scratch, workbench } = await testWorkbench()
  const { spec } = await drop(scratch.write('duel.yaml', duel()))
  const dial = (name, value, specId = spec.id) => ({ specId, kind: 'dial', name, value })
  await call('drafts.put', {
    writer: 'a',
    drafts: [dial('power', 3), dial('threat', 1), dial('hard', false)],
  })
  await call('drafts.put', {
    writer: 'b',
    drafts: [dial('power', 0), dial('threat', null), dial('power', 9, 404)],
  })
  await workbench.close()
  const restarted = await testWorkbench({ scratch })
  expect(await restarted.call('drafts.list', {})).toEqual([dial('power', 0), dial('hard', false)])
})
