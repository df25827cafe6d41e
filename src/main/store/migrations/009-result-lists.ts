/** Results that are stored already stay in one piece. */
export const addResultLists = `
-- The long lists of a large result, each as deflated JSON. The result's checksum covers them.
CREATE TABLE result_lists (
  run_serial INTEGER NOT NULL REFERENCES runs ON DELETE CASCADE,
  position INTEGER NOT NULL,
  field TEXT NOT NULL,
  member TEXT NOT NULL,
  packed BLOB NOT NULL,
  PRIMARY KEY (run_serial, position)
) STRICT;
`
