"""Where each node of a tree goes, from left to right. Subtrees stand as close as their outlines let
them, as in Reingold and Tilford's method."""

from dataclasses import dataclass

from pysearch.resolution import ResolutionNode

_GAP = 14
_REACH = 260  # A parent stays this near its first child, so that a wide tree starts in view.


@dataclass
class _Outline:
    """The left and right edges of each level of a subtree, deepest first, less `shift`."""

    edges: list[tuple[float, float]]
    shift: float = 0


def centres(
    root: ResolutionNode, widths: dict[ResolutionNode, float]
) -> dict[ResolutionNode, float]:
    """The middle of each node, when the tree's left edge is at 0."""
    nodes = list(root.walk())
    outlines: dict[ResolutionNode, _Outline] = {}
    offsets = {root: 0.0}  # From the parent's middle.
    for node in reversed(nodes):
        outline, places = _side_by_side([outlines.pop(child) for child in node.children])
        middle = min(places[-1] / 2, _REACH) if places else 0
        offsets |= zip(node.children, (place - middle for place in places), strict=True)
        outline.shift -= middle
        half = widths[node] / 2
        outline.edges.append((-half - outline.shift, half - outline.shift))
        outlines[node] = outline
    whole = outlines[root]
    found = {root: -whole.shift - min(left for left, _ in whole.edges)}
    for node in nodes:
        found |= ((child, found[node] + offsets[child]) for child in node.children)
    return found


def _side_by_side(outlines: list[_Outline]) -> tuple[_Outline, list[float]]:
    """The outline of all these subtrees, and how far each stands from the first."""
    if not outlines:
        return _Outline([]), []
    joined, places = outlines[0], [0.0]
    for outline in outlines[1:]:
        levels = zip(reversed(joined.edges), reversed(outline.edges), strict=False)
        overlap = max(right - left for (_, right), (left, _) in levels)
        places.append(overlap + joined.shift - outline.shift + _GAP)
        outline.shift += places[-1]
        joined = _join(joined, outline)
    return joined, places


def _join(first: _Outline, second: _Outline) -> _Outline:
    """The deeper of the two, changed to cover both."""
    deeper = max(first, second, key=lambda outline: len(outline.edges))
    for level in range(1, min(len(first.edges), len(second.edges)) + 1):
        left, right = first.edges[-level][0] + first.shift, second.edges[-level][1] + second.shift
        deeper.edges[-level] = left - deeper.shift, right - deeper.shift
    return deeper
