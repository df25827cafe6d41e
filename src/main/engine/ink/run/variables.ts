import type { InkObject } from 'inkjs/engine/Object'
import type { Story } from 'inkjs/engine/Story'
import { ListValue } from 'inkjs/engine/Value'
import type { VariableAssignment } from 'inkjs/engine/VariableAssignment'
import { VariablesState } from 'inkjs/engine/VariablesState'
import type { Slots } from '../code/slots'
import type { SlotStore } from './store'
import type { ValueTable } from './values'

/** Has a story keep its global variables in the store. */
export function keepVariablesIn(story: Story, store: SlotStore, slots: Slots, values: ValueTable): void {
  const inherited = VariablesState.prototype
  // The constructor gives a proxy, which is for games to name variables by and slows every access.
  const variables = Object.create(inherited) as VariablesState
  let isAssigning = false
  story.state.variablesState = Object.assign(variables, {
    callStack: story.state.callStack,

    GlobalVariableExistsWithName: (name: string): boolean => slots.variables.has(name),

    GetRawVariableWithName(name: string, context: number): InkObject | null {
      if (context > 0) return variables.callStack.GetTemporaryVariableWithName(name, context)
      const slot = slots.variables.get(name)
      // An assignment only looks for a `ref`, which no global holds.
      if (slot) return isAssigning ? null : values.at(store.read(slot))
      return (
        story.listDefinitions?.FindSingleItemListWithName(name) ??
        (context === 0 ? null : variables.callStack.GetTemporaryVariableWithName(name))
      )
    },

    Assign(assignment: VariableAssignment, value: InkObject): void {
      isAssigning = true
      try {
        // Assigning an empty list changes its origins in place, and other states may share it.
        inherited.Assign.call(variables, assignment, isEmptyList(value) ? new ListValue(value.value!) : value)
      } finally {
        isAssigning = false
      }
    },

    SetGlobal(name: string, value: InkObject): void {
      const slot = slots.variables.get(name)
      if (!slot) return
      if (isEmptyList(value)) ListValue.RetainListOriginsForAssignment(values.at(store.read(slot)), value)
      store.write(slot, values.idOf(value))
    },
  })
}

function isEmptyList(value: InkObject): value is ListValue {
  return value instanceof ListValue && value.value!.Count === 0
}
