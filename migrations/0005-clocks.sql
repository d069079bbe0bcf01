-- When the open decision's default is played. It follows from the log, and is kept here so that any replica finds it.
ALTER TABLE matches ADD COLUMN deadline_at timestamptz(3);

CREATE INDEX matches_by_deadline ON matches (deadline_at) WHERE deadline_at IS NOT NULL;
