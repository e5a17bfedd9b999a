"""Trains the network: train.py OUT.bin EPOCHS SQUARES.npz...

It learns two things at once: what stands on a square, and a "look", which is alike for two
printings of one sort of type and unlike for all else. The last founts are only measured.
"""

import sys
from pathlib import Path

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional

OCCUPANTS, LOOK = 17, 32
UNCROWNED = (13, 15)
LAYERS = [
    (5, 2, 2, 32),
    (3, 2, 1, 48),
    (3, 1, 1, 64),
    (3, 2, 1, 96),
    (3, 1, 0, 128),
    (3, 1, 0, 160),
]
"""As in src/network.rs: each layer's kernel, stride, padding and channels."""

FOUNTS_TO_A_STEP, FOUNTS_MEASURED = 8, 400
LOOK_SHARPNESS, LOOK_WEIGHT, RANK_WEIGHT = 12, 0.4, 0.2


def network() -> nn.Sequential:
    layers: list[nn.Module] = []
    before = 1
    for kernel, stride, padding, channels in LAYERS:
        convolution = nn.Conv2d(before, channels, kernel, stride, padding, bias=False)
        layers += [convolution, nn.BatchNorm2d(channels), nn.ReLU(inplace=True)]
        before = channels
    return nn.Sequential(*layers, nn.Conv2d(before, OCCUPANTS + LOOK, 1))


def run(model: nn.Module, patches: Tensor) -> tuple[Tensor, Tensor]:
    ink = 1 - patches.flatten(0, -3).unsqueeze(1).float() / 255
    out = model(ink.contiguous(memory_format=torch.channels_last)).flatten(1)
    return out[:, :OCCUPANTS], functional.normalize(out[:, OCCUPANTS:])


def look_loss(looks: Tensor, labels: Tensor) -> Tensor:
    """A man should look more like his fellows than like any other man, of his fount or another."""
    sorts = (labels + OCCUPANTS * torch.arange(len(labels))[:, None, None]).flatten()
    is_man = labels.flatten() > 0
    looks, sorts = looks[is_man], sorts[is_man]
    itself = torch.eye(len(sorts), dtype=torch.bool)
    likeness = (LOOK_SHARPNESS * looks @ looks.T).masked_fill(itself, -99).log_softmax(1)
    fellows = (sorts[:, None] == sorts) & ~itself
    return -((likeness * fellows).sum(1) / fellows.sum(1)).mean()


def rank_loss(chances: Tensor, labels: Tensor) -> Tensor:
    """One fount's draughtsman may be another's king, but its own king should seem more of one."""
    chances, labels = chances.view(len(labels), -1, OCCUPANTS), labels.flatten(1)
    losses = []
    for man in UNCROWNED:
        crowned = chances[..., man + 1] - chances[..., man]
        pairs = (labels == man)[:, :, None] & (labels == man + 1)[:, None, :]
        losses.append(functional.softplus(crowned[:, :, None] - crowned[:, None, :])[pairs])
    return torch.cat(losses).sum() / max(1, sum(map(len, losses)))


def shaken(patches: Tensor) -> Tensor:
    """Some founts in a mirror, which also turns their hatching."""
    return torch.stack([fount.flip(-1) if torch.rand(1) < 0.35 else fount for fount in patches])


def save(model: nn.Sequential, path: Path) -> None:
    """Each layer's weights by row, column, input and output, and then its biases."""
    *hidden, last = model.eval()
    fused = [*map(nn.utils.fuse_conv_bn_eval, hidden[::3], hidden[1::3]), last]
    parts = [part for layer in fused for part in (layer.weight.permute(2, 3, 1, 0), layer.bias)]
    path.write_bytes(b"".join(part.detach().numpy().astype("<f4").tobytes() for part in parts))


def main(out: Path, epochs: int, files: list[str]) -> None:
    torch.manual_seed(1)
    patches, labels = (
        torch.from_numpy(np.concatenate([np.load(file)[name] for file in files]))
        for name in ("patches", "labels")
    )
    labels, trained = labels.long(), len(labels) - FOUNTS_MEASURED
    model = network().to(memory_format=torch.channels_last)
    optimiser = torch.optim.AdamW(model.parameters(), weight_decay=0.05, fused=True)
    steps = epochs * -(-trained // FOUNTS_TO_A_STEP)
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimiser, 4e-3, steps, pct_start=0.08)
    for epoch in range(epochs):
        model.train()
        for founts in torch.randperm(trained).split(FOUNTS_TO_A_STEP):
            chances, looks = run(model, shaken(patches[founts]))
            loss = functional.cross_entropy(
                chances, labels[founts].flatten(), label_smoothing=0.002
            )
            loss += LOOK_WEIGHT * look_loss(looks, labels[founts])
            loss += RANK_WEIGHT * rank_loss(chances, labels[founts])
            optimiser.zero_grad()
            loss.backward()
            optimiser.step()
            schedule.step()
        save(model, out)
        with torch.no_grad():
            named = run(model, patches[trained:])[0].argmax(1)
        right = (named == labels[trained:].flatten()).float().mean()
        print(f"epoch {epoch + 1}: {right:.2%} of the squares held out are right", flush=True)


if __name__ == "__main__":
    main(Path(sys.argv[1]), int(sys.argv[2]), sys.argv[3:])
