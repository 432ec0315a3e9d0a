"""Trains the engine's network on samples that `hex-lab` writes to standard input.

Prints one line after each step: the policy's cross-entropy, and the value's squared error.
The engine's `network` module runs the same layers, and describes the weights' file.
"""

import argparse
import struct
import sys
from collections.abc import Iterator
from pathlib import Path

import numpy as np
import torch
import torch.nn.functional as F
from torch import Tensor, nn

MAGIC = b"hexnet 1\n"
PLANES = 32
ONE = 64  # The input byte that stands for 1.
VALUE_UNITS = 64
# Where a cell and its six neighbours, clockwise from the right, lie in a 3×3 square.
TAPS = torch.tensor([4, 5, 7, 6, 3, 1, 2])
WARM_UP_STEPS = 15
# The last steps also measure the range of each activation, for the engine's 8-bit arithmetic.
MEASURED_STEPS = 8


class HexConvolution(nn.Module):
    """A convolution over a cell and its six neighbours."""

    def __init__(self, inputs: int, outputs: int, gain: float) -> None:
        super().__init__()
        fan_in = len(TAPS) * inputs
        self.weight = nn.Parameter(torch.randn(outputs, fan_in) * gain * (2 / fan_in) ** 0.5)
        self.bias = nn.Parameter(torch.zeros(outputs))

    def forward(self, x: Tensor) -> Tensor:
        taps = self.weight.unflatten(1, (len(TAPS), -1))
        square = taps.new_zeros(len(taps), 9, taps.shape[2]).index_copy(1, TAPS, taps)
        return F.conv2d(x, square.unflatten(1, (3, 3)).permute(0, 3, 1, 2), self.bias, padding=1)


class Block(nn.Module):
    """A residual block, which starts as the identity."""

    ranges: Tensor

    def __init__(self, channels: int, pools: bool) -> None:
        super().__init__()
        self.register_buffer("ranges", torch.ones(2, channels))
        self.first = HexConvolution(channels, channels, gain=1)
        self.second = HexConvolution(channels, channels, gain=0)
        self.pooling = nn.Linear(channels, channels) if pools else None
        self.peaks: list[Tensor] = []

    def forward(self, stream: Tensor, measure: bool) -> Tensor:
        outer = stream.relu()
        inner = self.first(outer)
        if self.pooling is not None:
            inner += self.pooling(mean(by_cell(outer)))[:, :, None, None]
        inner = inner.relu_()
        if measure:
            self.peaks.append(torch.stack([x.detach().amax((0, 2, 3)) for x in (outer, inner)]))
            self.ranges = torch.stack(self.peaks).float().mean(0)
        return self.second(inner).add_(stream)


class Network(nn.Module):
    """The file holds the tensors in the order in which they are declared here."""

    def __init__(self, blocks: int, channels: int) -> None:
        super().__init__()
        self.stem = HexConvolution(PLANES, channels, gain=1)
        self.blocks = nn.ModuleList()
        self.deepen(blocks)
        self.policy = nn.Linear(channels, 1)
        self.value_hidden = nn.Linear(2 * channels, VALUE_UNITS)
        self.value = nn.Linear(VALUE_UNITS, 1)
        self.path = nn.Linear(channels, 2)
        # Most cells lie on no winning path.
        nn.init.constant_(self.path.bias, -2.5)

    def deepen(self, blocks: int) -> None:
        """Adds blocks until there are this many."""
        for index in range(len(self.blocks), blocks):
            self.blocks.append(Block(len(self.stem.bias), pools=index % 2 == 1))

    def forward(self, planes: Tensor, measure: bool) -> tuple[Tensor, Tensor, Tensor]:
        stream = self.stem(planes.permute(0, 3, 1, 2))
        for block in self.blocks:
            stream = block(stream, measure)
        stream = stream.relu()
        cells = by_cell(stream)
        pooled = torch.cat([mean(cells), F.max_pool2d(stream, stream.shape[2]).flatten(1)], 1)
        with torch.autocast("cpu", enabled=False):
            cells = cells.float()
            value = self.value(self.value_hidden(pooled.float()).relu())
            return self.policy(cells).squeeze(2), value.squeeze(1), self.path(cells)


def by_cell(x: Tensor) -> Tensor:
    """Views activations as (sample, cell, channel), which is how they lie in memory."""
    return x.permute(0, 2, 3, 1).flatten(1, 2)


def mean(cells: Tensor) -> Tensor:
    """Each channel's mean over the board. Its gradient is cheaper than that of `Tensor.mean`."""
    return cells.sum(1) / cells.shape[1]


def load(path: Path) -> Network:
    data = path.read_bytes().removeprefix(MAGIC)
    network = Network(*struct.unpack_from("<II", data))
    tensors = list(network.state_dict().values())
    floats = torch.from_numpy(np.frombuffer(data, "<f4", offset=8).copy())
    for tensor, values in zip(tensors, floats.split([t.numel() for t in tensors]), strict=True):
        tensor.copy_(values.view_as(tensor))
    return network


def save(network: Network, path: Path) -> None:
    header = MAGIC + struct.pack("<II", len(network.blocks), len(network.stem.bias))
    tensors = network.state_dict().values()
    path.write_bytes(header + b"".join(t.numpy().astype("<f4").tobytes() for t in tensors))


def sample_type(side: int) -> np.dtype:
    return np.dtype(
        [
            ("planes", "u1", (side, side, PLANES)),
            ("policy", "<f4", (side * side,)),
            ("path", "u1", (side * side, 2)),
            ("value", "<f4"),
        ]
    )


def read(length: int) -> bytes:
    data = sys.stdin.buffer.read(length)
    if len(data) < length:
        sys.exit("the samples ended early")
    return data


def read_batches(size: int, count: int) -> Iterator[dict[str, Tensor]]:
    """A batch starts with the side of its boards, as one byte."""
    for _ in range(count):
        sample = sample_type(side=read(1)[0])
        samples = np.frombuffer(read(size * sample.itemsize), sample)
        yield {name: torch.from_numpy(samples[name].astype("f4")) for name in sample.names or ()}


def train(network: Network, steps: int, batch_size: int, rate: float, bfloat16: bool) -> None:
    """Runs one cycle of the learning rate, so that no optimiser state outlives the call."""
    kernels = [m.weight for m in network.modules() if isinstance(m, HexConvolution)]
    others = [p for p in network.parameters() if all(p is not kernel for kernel in kernels)]
    optimisers = [
        torch.optim.Muon(kernels, lr=rate, weight_decay=0.02, momentum=0.9),
        torch.optim.AdamW(others, lr=rate / 5, betas=(0.9, 0.98), weight_decay=0.02),
    ]
    for step, batch in enumerate(read_batches(batch_size, steps)):
        with torch.autocast("cpu", enabled=bfloat16):
            policy, value, path = network(batch["planes"].div_(ONE), steps - step <= MEASURED_STEPS)
        # The first plane marks the empty cells.
        taken = batch["planes"][..., 0].flatten(1) == 0
        policy_loss = F.cross_entropy(policy.masked_fill(taken, -1e4), batch["policy"])
        # The engine takes tanh(x), which is 2·sigmoid(2x) − 1.
        value_loss = F.binary_cross_entropy_with_logits(2 * value, (batch["value"] + 1) / 2)
        path_loss = F.binary_cross_entropy_with_logits(path, batch["path"])
        network.zero_grad()
        (policy_loss + 2.5 * value_loss + 3 * path_loss).backward()
        nn.utils.clip_grad_norm_(network.parameters(), 5.0)
        for optimiser in optimisers:
            share = min((step + 1) / WARM_UP_STEPS, 1, 1.5 * (1 - step / steps))
            optimiser.param_groups[0]["lr"] = optimiser.defaults["lr"] * share
            optimiser.step()
        print(policy_loss.item(), F.mse_loss(value.tanh(), batch["value"]).item(), flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--start", type=Path, help="weights to go on from; else a new network")
    parser.add_argument("--output", type=Path, required=True)
    parser.add_argument("--learning-rate", type=float, required=True)
    parser.add_argument("--bfloat16", action="store_true")
    for name in ("--blocks", "--channels", "--steps", "--batch-size", "--threads"):
        parser.add_argument(name, type=int, required=True)
    args = parser.parse_args()
    if not hasattr(torch.optim, "Muon"):
        sys.exit(f"training needs PyTorch 2.9 or later, not {torch.__version__}")
    torch.set_num_threads(args.threads)
    torch.set_flush_denormal(True)
    torch.manual_seed(0)
    network = load(args.start) if args.start else Network(args.blocks, args.channels)
    network.deepen(args.blocks)
    train(network, args.steps, args.batch_size, args.learning_rate, args.bfloat16)
    save(network, args.output)


if __name__ == "__main__":
    main()
