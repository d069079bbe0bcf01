CREATE TABLE webhooks (
  id uuid PRIMARY KEY,
  organisation_id uuid NOT NULL REFERENCES organisations,
  campaign_id uuid,
  url text NOT NULL,
  name text NOT NULL,
  event_types text[] NOT NULL,
  status text NOT NULL DEFAULT 'enabled',
  -- From the receiver's Retry-After.
  held_until timestamptz(3),
  secret text NOT NULL,
  -- Secrets that a rotation has replaced, each with the time until which it still signs.
  old_secrets json NOT NULL DEFAULT '[]',
  created_at timestamptz(3) NOT NULL DEFAULT clock_timestamp()
);

CREATE INDEX webhooks_by_age ON webhooks (organisation_id, created_at, id);

-- The answers to requests that had an idempotency key. One webhook takes many writes, so its own row cannot hold them.
CREATE TABLE webhook_requests (
  idempotency_key text PRIMARY KEY,
  request_hash text NOT NULL,
  organisation_id uuid NOT NULL REFERENCES organisations,
  answer json NOT NULL,
  created_at timestamptz(3) NOT NULL DEFAULT now()
);

-- This is the queue. A delivery is pending for as long as it has a due_at.
CREATE TABLE webhook_deliveries (
  id uuid PRIMARY KEY DEFAULT gen_random_uuid(),
  webhook_id uuid NOT NULL REFERENCES webhooks ON DELETE CASCADE,
  type text NOT NULL,
  data json NOT NULL,
  created_at timestamptz(3) NOT NULL DEFAULT clock_timestamp(),
  status text NOT NULL DEFAULT 'pending',
  due_at timestamptz DEFAULT clock_timestamp(),
  -- Names the attempt in flight, so that one which has outlived its claim cannot undo a later one.
  claim uuid,
  -- Since it was queued or last redelivered.
  failures integer NOT NULL DEFAULT 0,
  attempts jsonb NOT NULL DEFAULT '[]',
  touched_at timestamptz NOT NULL DEFAULT now(),
  CHECK ((status = 'pending') = (due_at IS NOT NULL))
);

CREATE INDEX webhook_deliveries_by_age ON webhook_deliveries (webhook_id, created_at, id);
CREATE INDEX webhook_deliveries_due ON webhook_deliveries (webhook_id, due_at) WHERE due_at IS NOT NULL;
CREATE INDEX webhook_deliveries_by_touch ON webhook_deliveries (touched_at);

-- The lock skips a webhook that is being deleted, where the foreign key would fail the caller's own write.
CREATE FUNCTION announce(organisation uuid, event_type text, payload json) RETURNS void LANGUAGE sql AS $$
  INSERT INTO webhook_deliveries (webhook_id, type, data)
  SELECT id, event_type, payload FROM webhooks
  WHERE organisation_id = organisation AND status = 'enabled' AND event_type = ANY (event_types)
    AND (campaign_id IS NULL OR campaign_id::text = payload ->> 'campaignId')
  FOR KEY SHARE
$$;

CREATE FUNCTION campaign_of_match(wanted uuid) RETURNS uuid LANGUAGE sql STABLE AS $$
  SELECT campaign_id FROM campaign_matches WHERE match_id = wanted
$$;

-- A bot needs no telling.
CREATE FUNCTION awaited_coach(summary json) RETURNS text LANGUAGE sql IMMUTABLE AS $$
  SELECT summary ->> 'awaiting' WHERE summary -> (summary ->> 'awaiting') ->> 'bot' IS NULL
$$;

-- It reads only what the list of matches shows, so neither a payload nor its timing tells more than a spectator sees.
CREATE FUNCTION announce_match() RETURNS trigger LANGUAGE plpgsql AS $$
DECLARE
  event_type text;
  facts jsonb;
BEGIN
  IF NOT EXISTS (SELECT FROM webhooks WHERE organisation_id = NEW.organisation_id) THEN
    RETURN NULL;
  ELSIF NEW.status = 'finished' AND NEW.summary ->> 'result' IS DISTINCT FROM OLD.summary ->> 'result' THEN
    event_type := 'match-finished';
    facts := jsonb_build_object('result', NEW.summary -> 'result');
  ELSIF awaited_coach(NEW.summary) <> coalesce(awaited_coach(OLD.summary), '') THEN
    event_type := 'decision-awaited';
    facts := jsonb_build_object('side', NEW.summary -> 'awaiting');
  ELSE
    RETURN NULL;
  END IF;
  facts := facts || jsonb_strip_nulls(jsonb_build_object('campaignId', campaign_of_match(NEW.id)));
  PERFORM announce(NEW.organisation_id, event_type, (facts || jsonb_build_object(
    'matchId', NEW.id,
    'externalId', NEW.external_id,
    'seq', (SELECT max(seq) FROM match_entries WHERE match_id = NEW.id)
  ))::json);
  RETURN NULL;
END
$$;

-- Deferred to the commit, by when a campaign has claimed the match that it made.
CREATE CONSTRAINT TRIGGER announced AFTER INSERT OR UPDATE OF summary ON matches
  DEFERRABLE INITIALLY DEFERRED FOR EACH ROW EXECUTE FUNCTION announce_match();
