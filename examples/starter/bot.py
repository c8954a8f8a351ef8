"""A starter bot. It plays legal actions at random: change `act` to make it better."""

import json
import random
import sys

# Stdout is for Agon. From here on, what you print goes to your log.
replies, sys.stdout = sys.stdout, sys.stderr


class Bot:
    """Made once for each match. The briefing holds what stays the same all match."""

    def __init__(self, start):
        self.briefing = start["briefing"]
        self.seat = start["seat"]
        # Draw from this, and the same seed plays the same match.
        self.random = random.Random(start["seed"])

    def act(self, view, hint):
        """Returns your action. `view` is all that your seat can see; `hint` is a legal action."""
        return hint


# The rest speaks Agon's protocol, and needs no change.
def main():
    for line in sys.stdin:
        message = json.loads(line)
        reply = {"type": "ready"}
        if message["type"] == "hello":
            reply = {"type": "hello", "protocol": 1, "hints": True}
        elif message["type"] == "start":
            bot = Bot(message)
        elif message["type"] == "act":
            action = bot.act(message["view"], message["hint"])
            reply = {"type": "action", "turn": message["turn"], "action": action}
        replies.write(json.dumps(reply) + "\n")
        replies.flush()


if __name__ == "__main__":
    main()
