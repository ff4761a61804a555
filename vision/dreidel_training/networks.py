"""The networks and their losses."""

import torch
from torch import Tensor, nn
from torch.nn import functional

from dreidel_vision.crops import FACES, PoserOutput


def _conv(inputs: int, outputs: int, stride: int = 1, kernel: int = 3, dilation: int = 1) -> nn.Sequential:
    padding = kernel // 2 * dilation
    convolution = nn.Conv2d(inputs, outputs, kernel, stride, padding, dilation, bias=False)
    return nn.Sequential(convolution, nn.BatchNorm2d(outputs), nn.ReLU(inplace=True))


class Residual(nn.Module):
    def __init__(self, width: int, dilation: int = 1) -> None:
        super().__init__()
        self.step = _conv(width, width, dilation=dilation)

    def forward(self, x: Tensor) -> Tensor:
        return x + self.step(x)


def finder() -> nn.Sequential:
    """For each cell: a dreidel's logit, the offset to its middle, its log size, and its handle's direction."""
    head = nn.Conv2d(64, 6, 1)
    nn.init.zeros_(head.weight)
    head.bias.data[0] = -3
    stem = _conv(3, 16, 2), _conv(16, 24, 2), Residual(24), _conv(24, 64, 2)
    return nn.Sequential(*stem, Residual(64), Residual(64, 2), Residual(64), head)


def _crop_network(
    inputs: int, outputs: int, blank: bool = True, depths: tuple[int, ...] = (1, 1, 2, 1)
) -> nn.Sequential:
    head = nn.Linear(160, outputs)
    if blank:
        nn.init.zeros_(head.weight)
    layers: list[nn.Module] = []
    for before, width, kernel, depth in zip((inputs, 24, 48, 80), (24, 48, 80, 96), (5, 3, 3, 3), depths, strict=True):
        layers += [_conv(before, width, 2, kernel), *(Residual(width) for _ in range(depth))]
    neck = nn.Flatten(), nn.Linear(96 * 16, 160, bias=False), nn.BatchNorm1d(160), nn.ReLU()
    return nn.Sequential(*layers, *neck, head)


def poser() -> nn.Sequential:
    """See `crops.PoserOutput` for what it gives."""
    return _crop_network(4, PoserOutput.COUNT, depths=(1, 2, 3, 3))


def reader() -> nn.Sequential:
    return _crop_network(3, len(FACES) + 1)


def matcher() -> nn.Sequential:
    """A direction that stands for a face's marks. Two pictures of the same face point nearly the same way."""
    return _crop_network(3, 96, blank=False)


def finder_loss(out: Tensor, target: Tensor) -> dict[str, Tensor]:
    present, weight, lying = target[:, 0], target[:, 1], target[:, 7]
    count = present.sum().clamp(min=1)
    missed = (torch.sigmoid(out[:, 0]) - present).abs()
    entropy = functional.binary_cross_entropy_with_logits(out[:, 0], present, reduction="none")
    error = (out[:, 1:] - target[:, 2:7]).abs()
    return {
        "found": (entropy * missed * weight * (1 + present)).sum() / count,
        "place": ((error[:, 0] + error[:, 1] + 2 * error[:, 2]) * present).sum() / count * 0.6,
        "handle": ((error[:, 3] + error[:, 4]) * lying).sum() / count,
    }


def poser_loss(out: Tensor, target: Tensor) -> dict[str, Tensor]:
    pose = target[:, 0].long()
    middle, axes, normal, log_size, tilt = target[:, 1:].split([2, 4, 2, 1, 1], dim=1)
    present, lying, whirling = (pose > 0).float(), (pose == 1).float(), (pose == 2).float()
    off = (out[:, PoserOutput.MIDDLE] - middle).abs().sum(1)
    size_error = (out[:, PoserOutput.LOG_SIZE] - log_size[:, 0]).abs()
    normal_error = (out[:, PoserOutput.NORMAL] - normal).abs().sum(1)
    log_doubt = out[:, PoserOutput.LOG_DOUBT] - 2
    # The frame keeps to the end nearer the top of the crop: where a tip passes for a handle, their mean is no frame.
    up = functional.normalize(axes[:, 2:], dim=1)
    as_it_is, end_for_end = ((out[:, PoserOutput.AXES] - axes * sign).abs().sum(1) for sign in (1, -1))
    nearer = torch.where(up[:, 1] < 0, as_it_is, end_for_end)
    axes_error = torch.where(up[:, 1].abs() > 0.5, nearer, torch.minimum(as_it_is, end_for_end))
    # Taking a side for the top moves the middle by about half a face, and turns the normal by about a whole one.
    on_top = ((off + normal_error / 2).detach() < 0.55).float()
    top_entropy = functional.binary_cross_entropy_with_logits(out[:, PoserOutput.ON_TOP] + 3, on_top, reduction="none")
    return {
        "pose": functional.cross_entropy(out[:, PoserOutput.POSES], pose),
        "place": ((off + size_error * 0.7) * present).mean() * 2,
        "axes": (axes_error * lying).mean() * 1.5,
        "normal": (normal_error * lying).mean(),
        "handle": (functional.softplus(-(out[:, PoserOutput.HANDLE] * up).sum(1)) * lying).mean() * 0.7,
        "doubt": ((off.detach() / log_doubt.exp() + log_doubt) * lying).mean() * 0.05,
        "on top": (top_entropy * lying).mean() * 0.5,
        "spin tilt": ((out[:, PoserOutput.SPIN_TILT] - tilt[:, 0]).abs() * whirling).mean() * 0.5,
    }


def reader_loss(out: Tensor, target: Tensor) -> dict[str, Tensor]:
    return {"letter": functional.cross_entropy(out, target[:, 0].long(), label_smoothing=0.002)}


def matcher_loss(out: Tensor, target: Tensor) -> dict[str, Tensor]:
    """A picture must be nearest to the other one of its side, and on the right side of one bar for every dreidel."""
    directions = functional.normalize(out, dim=1)
    likeness = directions @ directions.T
    dreidel, side = torch.arange(len(target)).repeat_interleave(target.shape[1]), target.flatten()
    related, itself = dreidel[:, None] == dreidel, torch.eye(len(out), dtype=torch.bool)
    same = related & (side[:, None] == side)
    above = (likeness - 0.6) * 12
    return {
        "nearest": -(likeness * 12).masked_fill(itself, -99).log_softmax(1)[same & ~itself].mean(),
        "same": functional.softplus(-above[same & ~itself]).mean(),
        "sides": functional.softplus(above[related & ~same]).mean() * 3,
        "others": functional.softplus(above[~related]).mean() * 6,
    }
