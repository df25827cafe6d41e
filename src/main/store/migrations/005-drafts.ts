/** Changes that have not been kept. Each has a row, so that a window writes only what it changed. */
export const addDrafts = `
CREATE TABLE drafts (
  spec_id INTEGER NOT NULL REFERENCES specs ON DELETE CASCADE,
  -- 'edit', named by a file's path, or 'dial', named by a parameter or table cell.
  kind TEXT NOT NULL,
  name TEXT NOT NULL,
  -- JSON.
  value TEXT NOT NULL,
  PRIMARY KEY (spec_id, kind, name)
) STRICT;
`
