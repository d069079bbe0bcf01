"""Plays a whole match against the bot, with Python's standard library alone.

It knows no rule: it picks among the options that it is given, and waits on the match's stream.

    BB7_KEY=... python3 examples/python_client.py [http://127.0.0.1:3000]
"""

import json
import os
import random
import sys
import time
import uuid
from urllib.error import HTTPError
from urllib.request import Request, urlopen

BASE = sys.argv[1] if len(sys.argv) > 1 else "http://127.0.0.1:3000"
TRIES = 6


def send(path, token, body=None):
    """Every try has the same idempotency key, so a write whose answer was lost is not made twice."""
    headers = {"Authorization": f"Bearer {token}"} if token else {}
    if body is not None:
        headers.update({"Content-Type": "application/json", "Idempotency-Key": str(uuid.uuid4())})
    request = Request(BASE + path, None if body is None else json.dumps(body).encode(), headers)
    for attempt in range(TRIES):
        pause = 0.25 * 2**attempt
        try:
            return urlopen(request, timeout=30)
        except HTTPError as refusal:
            if refusal.code != 429 and refusal.code < 500:
                problem = json.load(refusal)
                sys.exit(f"{problem['code']}: {problem['detail']}")
            pause = float(refusal.headers.get("Retry-After", pause))
            failure = refusal
        except OSError as error:
            failure = error
        time.sleep(pause)
    sys.exit(f"{BASE} does not answer: {failure}")


def call(path, token, body=None):
    with send(path, token, body) as response:
        return json.load(response)


def await_entry(match, token, seq):
    """Returns once the log has an entry after `seq`."""
    with send(f"{match}/stream?after={seq}", token) as stream:
        for line in stream:
            if line.startswith(b"data:"):
                return


def choose(decision):
    option = random.choice(decision["options"])
    if option.get("squares"):
        return {**option["action"], "to": random.choice(option["squares"])}
    return option["action"]


def main():
    teams = {"home": {"team": {"preset": "human"}}, "away": {"team": {"preset": "orc"}, "bot": "random"}}
    view = call("/v1/matches", os.environ.get("BB7_KEY"), teams)
    match, token = f"/v1/matches/{view['id']}", view["tokens"]["home"]

    view = call(match, token)
    while view["status"] != "finished":
        if view["decision"]["side"] == "home":
            view = call(f"{match}/actions", token, {"expectedSeq": view["seq"], "action": choose(view["decision"])})
        else:
            await_entry(match, token, view["seq"])
            view = call(match, token)

    score = view["result"]["score"]
    print(f"Match {view['id']} ended {score['home']}-{score['away']} after {view['seq']} entries.")


if __name__ == "__main__":
    main()
