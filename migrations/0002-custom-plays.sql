-- A match copies the plays that it uses into its first entry, so deleting one here changes no match.
CREATE TABLE custom_plays (
  organisation_id uuid NOT NULL REFERENCES organisations,
  id text NOT NULL,
  definition json NOT NULL,
  created_at timestamptz(3) NOT NULL DEFAULT now(),
  idempotency_key text UNIQUE,
  request_hash text,
  PRIMARY KEY (organisation_id, id)
);
