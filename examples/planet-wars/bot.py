"""A starter bot for Planet Wars. Change `act` to make it better."""

import json
import math
import sys

# Stdout is for Agon. From here on, what you print goes to your log.
replies, sys.stdout = sys.stdout, sys.stderr

NEUTRAL, ME, ENEMY = 0, 1, 2

# A planet sends ships only once it has this many. Try another number, and compare the two bots.
GARRISON = 60
# Or let `agon tune` try them. It passes each value among the options.
NUMBERS = {"garrison": {"default": GARRISON, "min": 1, "max": 99, "integer": True}}


class Bot:
    """Made once for each match."""

    def __init__(self, start):
        # By planet id: {"x", "y", "growth"}.
        self.sites = start["briefing"]["sites"]
        self.garrison = int(start["options"].get("garrison", GARRISON))

    def turns_between(self, source, target):
        a, b = self.sites[source["id"]], self.sites[target["id"]]
        return math.ceil(math.hypot(a["x"] - b["x"], a["y"] - b["y"]))

    def act(self, view):
        """Returns a list of orders [source id, destination id, ships]. An illegal one forfeits.

        view["planets"] has {"id", "owner", "ships", "growth"}, and view["fleets"] has
        {"owner", "ships", "source", "destination", "tripLength", "turnsRemaining"}.
        """
        targets = [planet for planet in view["planets"] if planet["owner"] != ME]
        orders = []
        for source in view["planets"]:
            if source["owner"] != ME or source["ships"] < self.garrison or not targets:
                continue

            # The most growth for the fewest ships and turns. This ignores the fleets in flight.
            def worth(target):
                cost = 1 + max(0, target["ships"]) + 3 * self.turns_between(source, target)
                return target["growth"] / cost

            target = max(targets, key=worth)
            orders.append([source["id"], target["id"], source["ships"] // 2])
        return orders


# The rest speaks Agon's protocol, and needs no change.
def main():
    for line in sys.stdin:
        message = json.loads(line)
        reply = {"type": "ready"}
        if message["type"] == "hello":
            reply = {"type": "hello", "protocol": 1, "numbers": NUMBERS}
        elif message["type"] == "start":
            bot = Bot(message)
        elif message["type"] == "act":
            action = bot.act(message["view"])
            reply = {"type": "action", "turn": message["turn"], "action": action}
        replies.write(json.dumps(reply) + "\n")
        replies.flush()


if __name__ == "__main__":
    main()
