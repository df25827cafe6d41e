let shown = $state<string>()

/** The run that a tab shows besides its screen's own, as a game's Questions tab does. */
export function shownRunId(): string | undefined {
  return shown
}

/** Such a tab calls this as it starts. */
export function declareShownRun(find: () => string | undefined): void {
  $effect(() => {
    shown = find()
    return () => (shown = undefined)
  })
}
