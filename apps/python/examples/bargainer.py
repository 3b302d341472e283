"""Seat it as "program:python3 bargainer.py". It courts rivals, and moves at random."""

import json
import random
import sys


def send(kind: str, **fields: object) -> None:
    print(json.dumps({"type": kind, **fields}), flush=True)


courted = set()
send("hello", out_of_turn=True)
for got in map(json.loads, sys.stdin):
    if got["type"] == "welcome":
        random.seed(got["seed"])
    elif got["type"] == "legal-moves":
        send("move", ply=got["ply"], text=random.choice(got["legal_moves"]))
    elif got["type"] == "state" and got["phase"] == "playing":
        deals = got["deals"] or {"to_answer": None, "possible": []}
        offer = next((it for it in deals["possible"] if it["to"] not in courted), None)
        if deals["to_answer"] is not None:
            send("answer", offer=deals["to_answer"], accept=True)
        elif offer:
            courted.add(offer["to"])
            send("say", text="We would do better together.")
            send("offer", to=offer["to"], terms=offer["terms"])
        else:
            awaited = got["seats"][got["you"]["seat"]]["awaited"]
            send("legal-moves" if awaited else "go-on")
