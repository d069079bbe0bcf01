#!/usr/bin/env python3
"""Checks the hash chain, the secrets and the dice of an exported match, as docs/export.md describes them.

    python3 check_export.py FILE [SEQ:HASH ...]

Each SEQ:HASH is from a view that a coach kept. The signature and the rules are left to `bb7 verify`.
It exits with 0 if all is well, 1 if not, and 2 if the file cannot be read as an export.
"""

import hashlib
import hmac
import json
import re
import struct
import sys
from pathlib import Path

SECRET_EVENTS = ("plays-picked", "measure-drawn", "hand-restored")
MEASURES = (
    "banana-skin", "razzle-dazzle", "hangover", "spy", "biased-referee", "is-it-a-touchdown",
    "assassin", "illegal-drugs", "grudge-match", "knuckle-dusters", "set-piece", "magic-scroll",
)


class Fault(Exception):
    """What is wrong with an entry."""


def sha256(text):
    return hashlib.sha256(text.encode()).hexdigest()


def canonical(value):
    """RFC 8785, for a log: its keys are ASCII and its numbers are whole."""
    return json.dumps(value, sort_keys=True, separators=(",", ":"), ensure_ascii=False)


def without(fields, *names):
    return {name: value for name, value in fields.items() if name not in names}


def without_pick(action):
    return {**action, "plays": []} if action["type"] == "pick-play" else action


def sealed_event(event):
    if event["type"] == "replayed":
        return {**event, "action": without_pick(event["action"])}
    return without(event, "plays", "measure") if event["type"] in SECRET_EVENTS else event


def sealed(entry):
    """An entry as it is hashed."""
    body = without(entry, "hash")
    if "seals" in entry:
        body["action"] = without_pick(entry["action"])
        body["events"] = [sealed_event(event) for event in entry["events"]]
        body["seals"] = [without(seal, "salt") for seal in entry["seals"]]
    return body


def die(secret, nonces, stream, epoch, number, sides):
    texts = [text.encode() for text in (nonces["home"], nonces["away"], stream)]
    message = b"".join(struct.pack(">I", len(text)) + text for text in texts) + struct.pack(">II", epoch, number)
    words = struct.unpack(">8I", hmac.digest(secret.encode(), message, "sha256"))
    return next(word for word in words if word < 2**32 - 2**32 % sides) % sides + 1


def check_seals(entry):
    secrets = [event for event in entry["events"] if event["type"] in SECRET_EVENTS]
    seals = entry.get("seals", [])
    if len(seals) != len(secrets):
        raise Fault("its seals do not match its secrets")
    for seal, event in zip(seals, secrets):
        is_open = "salt" in seal or "plays" in event or "measure" in event
        if is_open and sha256(seal.get("salt", "") + canonical(event)) != seal["commitment"]:
            raise Fault("a secret is not the one that was committed to")

    actions = [entry["action"]] + [event["action"] for event in entry["events"] if event["type"] == "replayed"]
    picks = [action["plays"] for action in actions if action["type"] == "pick-play"]
    if picks != [event.get("plays", []) for event in secrets if event["type"] == "plays-picked"]:
        raise Fault("a pick is not the one that was committed to")


class Chain:
    def __init__(self, match_id):
        self.head = match_id

    def check(self, seq, entry):
        if entry["seq"] != seq:
            raise Fault("an entry was dropped, repeated or moved")
        self.head = sha256(self.head + canonical(sealed(entry)))
        if self.head != entry["hash"]:
            raise Fault("it does not fit its hash")
        check_seals(entry)


class Dice:
    def __init__(self, secret, mode):
        self.secret, self.at_table = secret, mode == "table"
        self.nonces = {"home": "", "away": ""}
        self.epoch = self.rolled = self.entered = 0

    def face(self, stream, number, sides):
        return die(self.secret, self.nonces, stream, self.epoch, number, sides)

    def check(self, _seq, entry):
        action = entry["action"]
        if action["type"] == "ready":
            self.nonces[entry["by"]["side"]] = action.get("nonce", "")
        if action["type"] == "rewind":
            self.epoch += 1
        if any("salt" not in seal for seal in entry.get("seals", [])):
            raise Fault("a secret is still sealed, though the match is over")

        for event in entry["events"]:
            if event["type"] == "measure-drawn":
                due = MEASURES[self.face("desperate-measure", 0, len(MEASURES)) - 1]
                if event["measure"] != due:
                    raise Fault(f"it draws {event['measure']!r}, but the secret gives {due!r}")
            # A reused roll was checked where it was first made.
            if event["type"] == "rolled" and not event.get("reused"):
                self.check_roll(event)

    def check_roll(self, roll):
        count = len(roll["values"])
        due = [self.face("match", self.rolled + index, roll["sides"]) for index in range(count)]
        self.rolled += count
        if self.at_table and roll.get("entered"):
            self.entered += count
        elif roll["values"] != due:
            raise Fault(f"it rolls {roll['values']!r}, but the secret gives {due}")


def stop(code, message):
    print(message, file=sys.stderr if code == 2 else sys.stdout)
    sys.exit(code)


def check_each(entries, checker):
    for seq, entry in enumerate(entries, 1):
        try:
            checker.check(seq, entry)
        except Fault as fault:
            stop(1, f"Entry {seq}: {fault}.")
        except (AttributeError, KeyError, TypeError, ValueError):
            stop(1, f"Entry {seq}: it is not in the form of an entry.")


def check_dice(entries):
    ends = [entry for entry in entries if any(event["type"] == "match-ended" for event in entry["events"])]
    if not ends:
        return "The match is live, so its dice cannot be checked yet."
    reveal = ends[0].get("dice", {})
    if "secret" not in reveal or sha256(reveal.get("salt", "") + reveal["secret"]) != entries[0]["dice"]["commitment"]:
        stop(1, f"Entry {ends[0]['seq']}: the secret is not the one that entry 1 committed to.")
    dice = Dice(reveal["secret"], entries[0]["dice"]["mode"])
    check_each(entries, dice)
    entered = f" {dice.entered} were rolled at a table, and cannot be checked." if dice.entered else ""
    return f"{dice.rolled - dice.entered} dice come from the secret.{entered}"


def number(text):
    """An editor may write 1 as 1.0, which is the same number in JSON."""
    return int(float(text)) if float(text).is_integer() else float(text)


def read(path):
    try:
        # Given bytes, json takes UTF-8 or UTF-16, with or without a byte-order mark.
        export = json.loads(Path(path).read_bytes(), parse_float=number)
    except OSError as error:
        stop(2, f"{path} cannot be read: {error.strerror}.")
    except ValueError as error:
        stop(2, f"{path} is not JSON, or is cut short: {error}.")
    match export:
        case {"format": "bb7-match", "formatVersion": int(version)} if version > 1:
            stop(2, f"{path} is in the newer format {version}, and this checker reads format 1.")
        case {"format": "bb7-match", "formatVersion": 1, "matchId": str(), "entries": list(),
              "signature": {"seq": int(), "hash": str()}}:
            return export
    stop(2, f"{path} is no export of a match.")


def main(arguments):
    if not arguments or not all(re.fullmatch(r"[1-9][0-9]*:[0-9a-fA-F]{64}", kept) for kept in arguments[1:]):
        stop(2, __doc__)
    export = read(arguments[0])
    entries, signed = export["entries"], export["signature"]
    chain = Chain(export["matchId"])
    check_each(entries, chain)
    if (signed["seq"], signed["hash"]) != (len(entries), chain.head):
        stop(1, f"Entry {min(len(entries), signed['seq']) + 1}: the file does not end where its signature says.")
    for seq, kept in (argument.split(":") for argument in arguments[1:]):
        if int(seq) > len(entries) or entries[int(seq) - 1]["hash"] != kept.lower():
            stop(1, f"Entry {seq}: the hash that was kept is not in this file.")
    print(f"{len(entries)} entries fit together. {check_dice(entries)}")
    if len(arguments) == 1:
        print("No kept hash was given, so the file could have been forged whole.")


if __name__ == "__main__":
    main(sys.argv[1:])
