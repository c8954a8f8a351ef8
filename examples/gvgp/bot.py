"""A starter bot for general video game playing, on every track. Change `act` to make it better.

It knows no rules. It walks toward the nearest sprite of a type that has paid, or that it has not
touched yet, and keeps what it learns of each game from one match to the next.
"""

import json
import random
import sys

# Stdout is for Agon. From here on, what you print goes to your log.
replies, sys.stdout = sys.stdout, sys.stderr

STEPS = {"UP": (0, -1), "LEFT": (-1, 0), "DOWN": (0, 1), "RIGHT": (1, 0)}

# The share of its actions that are random. Try another number, and compare the two bots.
WHIM = 0.3

# By game and sprite type, what came of touching it. Types are numbers: 0 is the wall.
WORTH = {}


class Bot:
    """Made once for each match."""

    def __init__(self, start):
        briefing = start["briefing"]
        self.seat = start["seat"]
        self.block = briefing["blockSize"]
        self.random = random.Random(start["seed"])
        self.worth = WORTH.setdefault(briefing["task"], {0: 0})
        self.score = 0
        self.touched = set()

    def learn(self, view):
        me = view["players"][self.seat]
        gain = me["score"] - self.score + (10 if me["won"] else 0)
        if not me["avatar"]["alive"]:
            gain -= 10
        for kind in self.touched:
            self.worth[kind] = self.worth.get(kind, 0) + gain
        self.score = me["score"]

    def act(self, view):
        """Returns one of the avatar's actions: "UP", "USE", "NIL" and so on.

        view["sprites"] has a list for each type, of [id, x, y, category], in pixels.
        """
        self.learn(view)
        me = view["players"][self.seat]
        x, y = me["avatar"]["x"], me["avatar"]["y"]
        others = [
            (kind, sprite_x, sprite_y)
            for kind, sprites in enumerate(view["sprites"])
            for sprite_id, sprite_x, sprite_y, _ in sprites
            if sprite_id != me["avatar"]["id"]
        ]

        def after(action):
            right, down = STEPS.get(action, (0, 0))
            return x + right * self.block, y + down * self.block

        def gap(place, sprite):
            return abs(sprite[1] - place[0]) + abs(sprite[2] - place[1])

        action = self.random.choice(me["actions"])
        wanted = [sprite for sprite in others if self.worth.get(sprite[0], 1) > 0]
        if wanted and self.random.random() > WHIM:
            target = min(wanted, key=lambda sprite: gap((x, y), sprite))
            action = min(me["actions"], key=lambda action: gap(after(action), target))
        place = after(action)
        self.touched = {sprite[0] for sprite in others if gap(place, sprite) < self.block}
        return action


# The rest speaks Agon's protocol, and needs no change.
def main():
    for line in sys.stdin:
        message = json.loads(line)
        reply = {"type": "ready"}
        if message["type"] == "hello":
            # A bot that learns keeps its process, and gets the learning track's training.
            reply = {"type": "hello", "protocol": 1, "learns": True}
        elif message["type"] == "start":
            bot = Bot(message)
        elif message["type"] == "act":
            action = bot.act(message["view"])
            reply = {"type": "action", "turn": message["turn"], "action": action}
        elif message["type"] == "end":
            bot.learn(message["view"])
        replies.write(json.dumps(reply) + "\n")
        replies.flush()


if __name__ == "__main__":
    main()
