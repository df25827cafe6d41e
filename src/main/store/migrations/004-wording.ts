/** A run's `sentence` becomes a cache for lists and search, and `wording` says which code filled it. */
export const addWording = "ALTER TABLE runs ADD COLUMN wording TEXT NOT NULL DEFAULT ''"
