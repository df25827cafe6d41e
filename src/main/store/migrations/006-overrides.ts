/** What only a version's files can tell is left null here, for the workbench to work out. */
export const addOverrides = `
-- JSON: how its settings differ from its file's.
ALTER TABLE runs ADD COLUMN overrides TEXT;
CREATE INDEX runs_to_work_out ON runs (version_id) WHERE overrides IS NULL;

UPDATE runs SET overrides = '[]' WHERE
  (SELECT settings FROM results WHERE run_serial = serial) =
  (SELECT own_settings FROM versions WHERE versions.id = version_id);
ALTER TABLE versions DROP COLUMN own_settings;

-- JSON: the overrides that the user chose in a form, which carry over to its next version.
ALTER TABLE specs ADD COLUMN chosen TEXT NOT NULL DEFAULT '[]';
`
