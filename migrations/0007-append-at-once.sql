-- A batch's entries go in with one INSERT, which costs less than one for each. They go in the order given, and so
-- take their locks in it.
CREATE OR REPLACE FUNCTION append_entries(
  ids uuid[], seqs integer[], follows text[], hashes text[], entries text[], keys text[], requests text[],
  statuses text[], summaries text[], dues boolean[], deadlines text[], snapshots text[], maker text
) RETURNS TABLE (stored boolean) LANGUAGE plpgsql SET enable_seqscan = off SET plan_cache_mode = force_generic_plan AS $$
DECLARE
  landed text[];
  place integer;
BEGIN
  WITH inserted AS (
    INSERT INTO match_entries (match_id, seq, entry, hash, idempotency_key, request_hash)
    SELECT given.id, given.seq, given.entry::json, given.hash, given.key, given.request
    FROM unnest(ids, seqs, follows, hashes, entries, keys, requests) AS given (id, seq, before, hash, entry, key, request)
    WHERE given.before = (SELECT hash FROM match_entries WHERE match_id = given.id AND seq = given.seq - 1)
    ON CONFLICT DO NOTHING
    RETURNING concat(hash, idempotency_key) AS mark
  )
  SELECT coalesce(array_agg(mark), '{}') INTO landed FROM inserted;

  FOR i IN 1 .. cardinality(ids) LOOP
    -- Each row that landed is claimed once, since two that were given may be alike.
    place := array_position(landed, concat(hashes[i], keys[i]));
    stored := place IS NOT NULL;
    IF stored THEN
      landed[place] := NULL;
      IF statuses[i] IS NOT NULL THEN
        UPDATE matches SET status = statuses[i], summary = summaries[i]::json,
          due_at = CASE WHEN dues[i] THEN now() END, deadline_at = deadlines[i]::timestamptz
        WHERE id = ids[i];
      END IF;
      IF snapshots[i] IS NOT NULL THEN
        INSERT INTO match_snapshots VALUES (ids[i], seqs[i], hashes[i], maker, snapshots[i])
        ON CONFLICT (match_id) DO UPDATE
        SET seq = excluded.seq, hash = excluded.hash, made_by = excluded.made_by, snapshot = excluded.snapshot;
      END IF;
    END IF;
    RETURN NEXT;
  END LOOP;
END
$$;
