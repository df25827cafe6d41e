/** Each spec starts with the file that it last came from, which a window checks before it says anything of it. */
export const addDiskFiles = `
-- The user's own files, each under its main file's path, as they were last seen.
CREATE TABLE disk_files (
  path TEXT PRIMARY KEY,
  spec_id INTEGER NOT NULL REFERENCES specs ON DELETE CASCADE,
  entry TEXT NOT NULL,
  encoding TEXT,
  -- JSON: the files that were read when it last ran.
  parts TEXT NOT NULL,
  -- Of the version that it holds. Null from when it changes until it has run.
  hash TEXT,
  -- JSON: why it did not run.
  problems TEXT,
  is_missing INTEGER NOT NULL DEFAULT 0,
  -- Rises each time that it is opened.
  opened INTEGER NOT NULL
) STRICT;
CREATE INDEX disk_files_by_spec ON disk_files (spec_id);

-- Of a version that was made in the window and has never been on disk: the one that its edits began from.
ALTER TABLE versions ADD COLUMN base_id INTEGER REFERENCES versions ON DELETE SET NULL;
CREATE INDEX versions_by_base ON versions (base_id) WHERE base_id IS NOT NULL;

INSERT OR IGNORE INTO disk_files (path, spec_id, entry, encoding, parts, hash, opened)
  SELECT path, spec_id, entry, encoding,
    (SELECT json_group_array(path) FROM version_files WHERE version_id = versions.id), hash, opened
  FROM versions JOIN specs ON specs.id = spec_id
  WHERE opened IN (
    SELECT max(opened) FROM versions WHERE path IS NOT NULL AND deleted_at IS NULL GROUP BY spec_id
  )
  ORDER BY specs.deleted_at IS NOT NULL, opened DESC;
`
