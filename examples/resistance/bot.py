"""A starter bot for The Resistance. Change `act` to make it better.

It keeps the placements of the spies that the missions allow, and counts those that clear a team.
"""

import itertools
import json
import random
import sys

# Stdout is for Agon. From here on, what you print goes to your log.
replies, sys.stdout = sys.stdout, sys.stderr

# It approves a team that is at least this share as safe as the best it knows. Try another number,
# and compare the two bots.
PICKINESS = 0.3


class Bot:
    """Made once for each match. The briefing has your role, and for a spy, who the spies are."""

    def __init__(self, start):
        self.briefing = start["briefing"]
        self.seat = start["seat"]
        self.random = random.Random(start["seed"])
        self.others = [seat for seat in range(start["seats"]) if seat != self.seat]

    def worlds(self, view):
        """As an innocent would see it, which is also how a spy does well to act."""
        return [
            spies
            for spies in map(set, itertools.combinations(self.others, self.briefing["spyCount"]))
            if all(
                len(spies.intersection(past["team"])) >= (past["sabotages"] or 0)
                for past in view["proposals"]
            )
        ]

    def act(self, view):
        """Returns a list of seats, None in a round of talk, True or False, or a card.

        view["heard"] has what was said since the last call, with the opinions found in it.
        """
        if view["phase"] == "mission":
            return "sabotage" if self.briefing["role"] == "spy" else "support"
        worlds = self.worlds(view)
        if view["phase"] == "talk":
            # Any move can come with talk: opinions such as this one, or plain English.
            known = [seat for seat in self.others if all(seat in spies for spies in worlds)]
            say = [{"kind": "accuse", "seats": known}] if worlds and known else []
            return {"move": None, "say": say}

        def safety(team):
            return sum(spies.isdisjoint(team) for spies in worlds)

        teams = list(itertools.combinations(self.others, view["teamSize"] - 1))
        self.random.shuffle(teams)
        best = max(teams, key=safety)
        if view["phase"] == "propose":
            return [self.seat, *best]
        # A fifth rejection loses the game for the resistance.
        return view["attempt"] == 5 or safety(view["team"]) >= PICKINESS * safety(best)


# The rest speaks Agon's protocol, and needs no change.
def main():
    for line in sys.stdin:
        message = json.loads(line)
        reply = {"type": "ready"}
        if message["type"] == "hello":
            reply = {"type": "hello", "protocol": 1}
        elif message["type"] == "start":
            bot = Bot(message)
        elif message["type"] == "act":
            action = bot.act(message["view"])
            reply = {"type": "action", "turn": message["turn"], "action": action}
        replies.write(json.dumps(reply) + "\n")
        replies.flush()


if __name__ == "__main__":
    main()
