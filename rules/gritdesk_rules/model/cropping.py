"""Which part of a portrait shows. This module imports nothing, so the library panel can use it at start-up."""

Frame = tuple[float, float, float]  # x, y and zoom: see `Framing`
FROM_THE_TOP: Frame = (0.5, 0.0, 1.0)


def cropped(width: float, height: float, frame: Frame, aspect: float = 1) -> tuple[float, float, float, float]:
    """Left, top, width and height within a picture, for an opening whose width is `aspect` times its height."""
    x, y, zoom = frame
    across = min(width, height * aspect) / zoom
    down = across / aspect
    return (width - across) * x, (height - down) * y, across, down
