-- The hot paths of src/store/match-traffic.ts. Each serves many requests in one call. They are functions because a
-- connection keeps a function's plans, as it would a prepared statement's, and a transaction pooler cannot lose them.
-- The settings stop a plan that was made while the tables were small from scanning them once they are large.

-- One row for each entry, in order: whether it was stored. A null status leaves the match's row as it is.
CREATE FUNCTION append_entries(
  ids uuid[], seqs integer[], follows text[], hashes text[], entries text[], keys text[], requests text[],
  statuses text[], summaries text[], dues boolean[], deadlines text[], snapshots text[], maker text
) RETURNS TABLE (stored boolean) LANGUAGE plpgsql SET enable_seqscan = off SET plan_cache_mode = force_generic_plan AS $$
BEGIN
  FOR i IN 1 .. cardinality(ids) LOOP
    INSERT INTO match_entries (match_id, seq, entry, hash, idempotency_key, request_hash)
    SELECT match_id, seq + 1, entries[i]::json, hashes[i], keys[i], requests[i]
    FROM match_entries WHERE match_id = ids[i] AND seq = seqs[i] - 1 AND hash = follows[i]
    ON CONFLICT DO NOTHING;
    stored := FOUND;

    IF stored AND statuses[i] IS NOT NULL THEN
      UPDATE matches SET status = statuses[i], summary = summaries[i]::json,
        due_at = CASE WHEN dues[i] THEN now() END, deadline_at = deadlines[i]::timestamptz
      WHERE id = ids[i];
    END IF;
    IF stored AND snapshots[i] IS NOT NULL THEN
      INSERT INTO match_snapshots VALUES (ids[i], seqs[i], hashes[i], maker, snapshots[i])
      ON CONFLICT (match_id) DO UPDATE
      SET seq = excluded.seq, hash = excluded.hash, made_by = excluded.made_by, snapshot = excluded.snapshot;
    END IF;
    RETURN NEXT;
  END LOOP;
END
$$;

-- One row for each match, in order: a JSON array of what follows the given entry, or null if the log lacks that entry.
CREATE FUNCTION entries_after(ids uuid[], seqs integer[], hashes text[])
RETURNS TABLE (entries text) LANGUAGE plpgsql STABLE SET enable_seqscan = off SET plan_cache_mode = force_generic_plan AS $$
BEGIN
  RETURN QUERY SELECT (
    SELECT concat('[', array_to_string(ARRAY(
      SELECT entry::text FROM match_entries WHERE match_id = known.id AND seq > known.seq ORDER BY seq
    ), ','), ']')
    FROM match_entries WHERE match_id = known.id AND seq = known.seq AND hash = known.hash
  )
  FROM unnest(ids, seqs, hashes) WITH ORDINALITY AS known (id, seq, hash, place) ORDER BY known.place;
END
$$;

-- One row for each match, in order: its snapshot, if it has a good one, and the entries from there on.
CREATE FUNCTION open_matches(ids uuid[], maker text)
RETURNS TABLE (organisation_id uuid, external_id text, dice_secret text, dice_salt text, snapshot text, entries text)
LANGUAGE plpgsql STABLE SET enable_seqscan = off SET plan_cache_mode = force_generic_plan AS $$
BEGIN
  RETURN QUERY SELECT m.organisation_id, m.external_id, m.dice_secret, m.dice_salt, s.snapshot,
    concat('[', array_to_string(ARRAY(
      SELECT entry::text FROM match_entries WHERE match_id = wanted.id AND seq > coalesce(s.seq, 0) ORDER BY seq
    ), ','), ']')
  FROM unnest(ids) WITH ORDINALITY AS wanted (id, place)
  LEFT JOIN LATERAL (SELECT * FROM matches WHERE id = wanted.id LIMIT 1) m ON true
  LEFT JOIN LATERAL (
    SELECT * FROM match_snapshots it WHERE it.match_id = wanted.id AND it.made_by = maker
      AND it.hash = (SELECT hash FROM match_entries WHERE match_id = it.match_id AND seq = it.seq)
    LIMIT 1
  ) s ON true
  ORDER BY wanted.place;
END
$$;
