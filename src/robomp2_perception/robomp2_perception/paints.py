"""Splitting touching things by their paint, without splitting a thing along its pattern."""

from collections import Counter

import numpy as np

from robomp2_core.scene import CONTACT
from robomp2_perception import regions
from robomp2_perception.tops import Relief

MARKING = 0.007  # half the width of the widest stripe or dot
SPECK = 4  # pixels


def materials(relief: Relief, mask: np.ndarray, touching: np.ndarray, pixel: float) -> np.ndarray:
    """Label the regions of `mask` that wear one paint or one pattern.

    `touching` links neighbours that meet in space. A marking is a thin patch that repeats,
    flush with the paint that borders it most.
    """
    color = relief.color.astype(np.float32)
    patches = regions.components(mask, touching & regions.links(color, regions.same_paint))
    pairs = regions.borders(patches, touching & (relief.flush | _on_one_wall(relief, patches)))
    if not len(pairs):
        return patches
    paint = _paints(color, patches, np.unique(pairs))
    interior = regions.links(patches, np.equal).all(axis=0) & mask
    width = np.zeros(patches.max() + 1)
    np.maximum.at(width, patches, regions.thickness(interior))
    neighbours: dict[int, Counter[int]] = {patch: Counter() for patch in paint}
    for a, b in pairs.tolist():
        neighbours[a][b] += 1
        neighbours[b][a] += 1

    sizes, owner = np.bincount(patches.ravel()), np.arange(len(width))
    for patch, around in neighbours.items():
        main = Counter(paint[other] for other in around.elements()).most_common(1)[0][0]
        ground = [other for other in around if paint[other] == main]
        twins = {
            twin for other in ground for twin in neighbours[other] if paint[twin] == paint[patch]
        }
        repeats = len(twins) > 1 or len(ground) > 1 or sizes[patch] <= SPECK
        if repeats and width[patch] * pixel < MARKING:
            owner[np.isin(owner, owner[ground])] = owner[patch]
    return np.asarray(owner[patches])


def _on_one_wall(relief: Relief, patches: np.ndarray) -> np.ndarray:
    """Link pixels of patches that stand side by side, from the same foot to the same top."""
    tops, feet = np.full((2, patches.max() + 1), [[-np.inf], [np.inf]])
    np.maximum.at(tops, patches, relief.height)
    np.minimum.at(feet, patches, relief.height)
    aloft = (relief.height > feet[patches] + 2 * CONTACT) & (patches > 0)
    level = regions.links(tops[patches], lambda a, b: np.abs(a - b) < 1.5 * CONTACT)
    return np.asarray(regions.links(aloft, np.logical_and) & level)


def _paints(color: np.ndarray, patches: np.ndarray, wanted: np.ndarray) -> dict[int, int]:
    """For each wanted patch, the first patch that has its paint."""
    sums = [np.bincount(patches.ravel(), channel.ravel()) for channel in np.moveaxis(color, 2, 0)]
    means = np.column_stack(sums)[wanted] / np.bincount(patches.ravel())[wanted, None]
    first = regions.same_paint(means[:, None], means[None]).argmax(axis=1)
    return dict(zip(wanted.tolist(), first.tolist(), strict=True))
