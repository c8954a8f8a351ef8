"""Learns to make the moves in Agon's replays, and writes a model that is a bot.

    agon export replays --table tensors --bot dual --out dual.npz
    python train.py dual.npz dual.onnx
    agon match planet-wars dual.onnx dual

It suits any encoding that has items, such as Planet Wars' and The Resistance's.
It needs torch, numpy and onnx.
"""
import argparse
import json

import numpy
import onnx
import torch
from torch import nn
from torch.nn import functional

# The network's inputs, with the sizes that vary from call to call.
INPUTS = {
    "position": {0: "batch"},
    "items": {0: "batch", 1: "items"},
    "item_mask": {0: "batch", 1: "items"},
    "moves": {0: "batch", 1: "moves"},
    "move_mask": {0: "batch", 1: "moves"},
    "links": {0: "batch", 1: "moves"},
}
OUTPUTS = {"policy": {0: "batch", 1: "moves"}, "value": {0: "batch"}}
BATCH = 128


def two_layers(inputs, width, outputs):
    return nn.Sequential(nn.Linear(inputs, width), nn.ReLU(), nn.Linear(width, outputs))


class Network(nn.Module):
    """Scores each move by its own features, the items that it links to, and the whole position."""

    def __init__(self, data, width):
        super().__init__()
        size = {name: data[name].shape[-1] for name in INPUTS}
        self.item = two_layers(size["items"], width, width)
        self.summary = two_layers(size["position"] + width, width, width)
        self.policy = two_layers(size["moves"] + (size["links"] + 1) * width, width, 1)
        self.value = nn.Linear(width, 1)

    def forward(self, position, items, item_mask, moves, move_mask, links):
        items = self.item(items) * item_mask.unsqueeze(2)
        mean = items.sum(1) / item_mask.sum(1, keepdim=True)
        summary = self.summary(torch.cat([position, mean], 1))
        # A link of -1 points at nothing, and gets the row of zeros that is put first.
        rows = torch.cat([torch.zeros_like(items[:, :1]), items], 1)
        places = (links + 1).long().flatten(1).unsqueeze(2).expand(-1, -1, rows.shape[2])
        linked = rows.gather(1, places).reshape(moves.shape[0], moves.shape[1], -1)
        context = summary.unsqueeze(1).expand(-1, moves.shape[1], -1)
        scores = self.policy(torch.cat([moves, linked, context], 2)).squeeze(2)
        return scores - 1e4 * (1 - move_mask), torch.sigmoid(self.value(summary)).squeeze(1)


def run(network, data, rows):
    return network(*(data[name][rows] for name in INPUTS))


def train(network, data, epochs):
    # A chosen move of -1 is an action that the encoding does not offer.
    has_lesson = (data["chosen"] >= 0) & (data["move_mask"].sum(1) > 1)
    # Matches on one seed have the same map or deal, so whole seeds are held out.
    is_held_out = data["seed"] % 8 == 0
    taught = torch.where(has_lesson & ~is_held_out)[0]
    held_out = torch.where(has_lesson & is_held_out)[0]
    optimiser = torch.optim.AdamW(network.parameters(), lr=3e-3)
    for epoch in range(1, epochs + 1):
        for rows in taught[torch.randperm(len(taught))].split(BATCH):
            policy, value = run(network, data, rows)
            loss = functional.cross_entropy(policy, data["chosen"][rows].long())
            loss += functional.binary_cross_entropy(value, data["result"][rows])
            optimiser.zero_grad()
            loss.backward()
            optimiser.step()
        with torch.no_grad():
            guesses = [run(network, data, rows)[0].argmax(1) for rows in held_out.split(BATCH)]
        agreement = (torch.cat(guesses) == data["chosen"][held_out]).float().mean()
        print(f"epoch {epoch}: {agreement:.0%} of the held-out moves")


def export(network, data, card, path):
    torch.onnx.export(
        network,
        tuple(data[name][:2] for name in INPUTS),
        path,
        input_names=list(INPUTS),
        output_names=list(OUTPUTS),
        dynamic_axes={**INPUTS, **OUTPUTS},
        opset_version=17,
        dynamo=False,
    )
    # The card names the game and the encoding, so that nobody need say them again.
    model = onnx.load(path)
    onnx.helper.set_model_props(model, {f"agon.{key}": value for key, value in card.items()})
    onnx.save(model, path)


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("tensors", help="the .npz file of agon export")
    parser.add_argument("model", help="the .onnx file to write")
    parser.add_argument("--epochs", type=int, default=5)
    parser.add_argument("--width", type=int, default=32)
    parser.add_argument("--seed", type=int, default=1)
    flags = parser.parse_args()

    torch.manual_seed(flags.seed)
    with numpy.load(flags.tensors) as file:
        if "items" not in file.files:
            parser.error(f"{flags.tensors} has no items, which this network needs")
        card = json.loads(file["about.json"])["card"]
        names = [*INPUTS, "chosen", "result", "seed"]
        data = {name: torch.from_numpy(file[name]) for name in names}
    network = Network(data, flags.width)
    train(network, data, flags.epochs)
    export(network, data, card, flags.model)


if __name__ == "__main__":
    main()
