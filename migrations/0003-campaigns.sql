CREATE TABLE campaigns (
  id uuid PRIMARY KEY,
  organisation_id uuid NOT NULL REFERENCES organisations,
  external_id text,
  created_at timestamptz(3) NOT NULL,
  dice_secret text NOT NULL,
  idempotency_key text UNIQUE,
  request_hash text,
  -- The rest follows from the log, and is kept here for lists and deadlines.
  name text NOT NULL,
  status text NOT NULL,
  deadline_at timestamptz
);

CREATE INDEX campaigns_by_age ON campaigns (organisation_id, created_at, id);
CREATE INDEX campaigns_by_deadline ON campaigns (deadline_at) WHERE deadline_at IS NOT NULL;

CREATE TABLE campaign_entries (
  campaign_id uuid NOT NULL REFERENCES campaigns ON DELETE CASCADE,
  seq integer NOT NULL CHECK (seq > 0),
  entry json NOT NULL,
  idempotency_key text,
  request_hash text,
  PRIMARY KEY (campaign_id, seq)
);

CREATE UNIQUE INDEX campaign_entries_by_idempotency_key ON campaign_entries (campaign_id, idempotency_key)
  WHERE idempotency_key IS NOT NULL;

CREATE FUNCTION keep_campaign_log_whole() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
  IF TG_OP = 'DELETE' THEN
    IF NOT EXISTS (SELECT FROM campaigns WHERE id = OLD.campaign_id) THEN
      RETURN OLD;
    END IF;
  END IF;
  RAISE EXCEPTION 'A campaign log is append-only. A campaign can only be deleted whole.';
END
$$;

CREATE TRIGGER append_only BEFORE UPDATE OR DELETE ON campaign_entries
  FOR EACH ROW EXECUTE FUNCTION keep_campaign_log_whole();
CREATE TRIGGER never_truncated BEFORE TRUNCATE ON campaign_entries
  FOR EACH STATEMENT EXECUTE FUNCTION keep_campaign_log_whole();

-- Which campaign a team, stage, round or fixture is in.
CREATE TABLE campaign_parts (
  id uuid PRIMARY KEY,
  campaign_id uuid NOT NULL REFERENCES campaigns ON DELETE CASCADE
);

CREATE INDEX campaign_parts_by_campaign ON campaign_parts (campaign_id);

-- Beside the log and not in it, so that a person can be erased.
CREATE TABLE coaches (
  team_id uuid PRIMARY KEY,
  campaign_id uuid NOT NULL REFERENCES campaigns ON DELETE CASCADE,
  name text NOT NULL,
  naf_name text,
  naf_number integer
);

CREATE INDEX coaches_by_campaign ON coaches (campaign_id);

-- match_id does not cascade: such a match goes only with its campaign.
CREATE TABLE campaign_matches (
  match_id uuid PRIMARY KEY REFERENCES matches,
  campaign_id uuid NOT NULL REFERENCES campaigns ON DELETE CASCADE,
  fixture_id uuid NOT NULL
);

CREATE INDEX campaign_matches_by_campaign ON campaign_matches (campaign_id);

-- A row comes with the entry that gives a match its result, and goes with the campaign's entry that takes it in.
CREATE TABLE campaign_outbox (
  match_id uuid NOT NULL REFERENCES campaign_matches ON DELETE CASCADE,
  seq integer NOT NULL,
  campaign_id uuid NOT NULL,
  fixture_id uuid NOT NULL,
  created_at timestamptz NOT NULL DEFAULT clock_timestamp(),
  PRIMARY KEY (match_id, seq)
);

CREATE FUNCTION post_result() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
  INSERT INTO campaign_outbox (match_id, seq, campaign_id, fixture_id)
  SELECT match_id, (SELECT max(seq) FROM match_entries WHERE match_id = NEW.id), campaign_id, fixture_id
  FROM campaign_matches WHERE match_id = NEW.id
  ON CONFLICT DO NOTHING;
  RETURN NULL;
END
$$;

CREATE TRIGGER result_posted AFTER UPDATE OF summary ON matches
  FOR EACH ROW WHEN (NEW.status = 'finished' AND NEW.summary ->> 'result' IS DISTINCT FROM OLD.summary ->> 'result')
  EXECUTE FUNCTION post_result();
