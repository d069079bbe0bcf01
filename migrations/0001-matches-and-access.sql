-- idempotency_key is a hash of the caller and the caller's key. It sits on the row that its request wrote.

CREATE TABLE organisations (
  id uuid PRIMARY KEY,
  name text NOT NULL,
  created_at timestamptz(3) NOT NULL DEFAULT now(),
  idempotency_key text UNIQUE,
  request_hash text
);

INSERT INTO organisations (id, name) VALUES
  ('00000000-0000-4000-8000-000000000001', 'Default'),
  ('00000000-0000-4000-8000-000000000002', 'Guests');

CREATE TABLE api_keys (
  id uuid PRIMARY KEY,
  organisation_id uuid NOT NULL REFERENCES organisations,
  name text NOT NULL,
  hash text NOT NULL UNIQUE,
  scopes text[] NOT NULL,
  operator boolean NOT NULL DEFAULT false,
  created_at timestamptz(3) NOT NULL DEFAULT now(),
  revoked_at timestamptz(3),
  idempotency_key text UNIQUE,
  request_hash text
);

CREATE INDEX api_keys_by_age ON api_keys (organisation_id, created_at, id);
-- However many replicas start together, only one makes the first key.
CREATE UNIQUE INDEX api_keys_one_operator ON api_keys (operator) WHERE operator AND revoked_at IS NULL;

CREATE TABLE service_secrets (
  name text PRIMARY KEY,
  secret text NOT NULL
);

CREATE TABLE matches (
  id uuid PRIMARY KEY,
  organisation_id uuid NOT NULL REFERENCES organisations,
  external_id text,
  created_at timestamptz(3) NOT NULL,
  dice_secret text NOT NULL,
  dice_salt text NOT NULL,
  idempotency_key text UNIQUE,
  request_hash text,
  -- The rest follows from the log, and is kept here for lists and bots.
  status text NOT NULL,
  summary json NOT NULL,
  due_at timestamptz
);

CREATE INDEX matches_by_age ON matches (organisation_id, created_at, id);
CREATE INDEX matches_by_status ON matches (organisation_id, status, created_at, id);
CREATE INDEX matches_by_external_id ON matches (organisation_id, external_id) WHERE external_id IS NOT NULL;
CREATE INDEX matches_due ON matches (due_at) WHERE due_at IS NOT NULL;

-- json, not jsonb: an entry is read back exactly as it was written.
CREATE TABLE match_entries (
  match_id uuid NOT NULL REFERENCES matches ON DELETE CASCADE,
  seq integer NOT NULL CHECK (seq > 0),
  entry json NOT NULL,
  -- The entry's own, so that the next can be checked against it without parsing it.
  hash text NOT NULL,
  idempotency_key text,
  request_hash text,
  PRIMARY KEY (match_id, seq)
);

CREATE UNIQUE INDEX match_entries_by_idempotency_key ON match_entries (match_id, idempotency_key)
  WHERE idempotency_key IS NOT NULL;

-- A match folded up to one of its last entries, so that a replica need not read its whole log. It is only a cache: it is
-- used where the log has its hash and the release is the one that made it, and it may be deleted at any time.
CREATE TABLE match_snapshots (
  match_id uuid PRIMARY KEY REFERENCES matches ON DELETE CASCADE,
  seq integer NOT NULL,
  hash text NOT NULL,
  made_by text NOT NULL,
  snapshot text NOT NULL
);

CREATE FUNCTION keep_log_whole() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
  IF TG_OP = 'DELETE' THEN
    IF NOT EXISTS (SELECT FROM matches WHERE id = OLD.match_id) THEN
      RETURN OLD;
    END IF;
  END IF;
  RAISE EXCEPTION 'A match log is append-only. A match can only be deleted whole.';
END
$$;

CREATE TRIGGER append_only BEFORE UPDATE OR DELETE ON match_entries
  FOR EACH ROW EXECUTE FUNCTION keep_log_whole();
CREATE TRIGGER never_truncated BEFORE TRUNCATE ON match_entries
  FOR EACH STATEMENT EXECUTE FUNCTION keep_log_whole();
