"""The colours, by role."""

from dataclasses import dataclass, replace
from functools import lru_cache

Colour = int  # 0xRRGGBB


@lru_cache(maxsize=256)
def rgb(colour: Colour) -> tuple[int, int, int]:
    red, green, blue = colour.to_bytes(3)
    return red, green, blue


@lru_cache(maxsize=256)
def mix(base: Colour, over: Colour, amount: float) -> Colour:
    """A tint worked out beforehand, as painting with a solid colour is much faster than blending."""
    channels = [round(start + (end - start) * amount) for start, end in zip(rgb(base), rgb(over), strict=True)]
    return int.from_bytes(channels)


@dataclass(frozen=True)
class Theme:
    background: Colour = 0x12151F
    panel: Colour = 0x1B2030
    hollow: Colour = 0x171B29
    tile: Colour = 0x272E44
    shadow: Colour = 0x0E1019
    text: Colour = 0xF2F4FA
    quiet: Colour = 0x98A1BD
    faint: Colour = 0x566087
    accent: Colour = 0xFFD166
    accent_text: Colour = 0xFFD166
    good: Colour = 0x6FDCA8
    bad: Colour = 0xFF8A70
    arrows: tuple[Colour, ...] = (0x5CC8FF, 0xFF8A70, 0x6FDCA8, 0xB9A2FF)  # up, right, down, left
    on_arrow: Colour = 0x12151F
    raised: Colour = 0x234296  # the tile of an arrow's partner
    outline: Colour = 0x6F7BA8
    long_arrow: Colour = 0xFFD166
    channel: Colour = 0x12151F  # inside its outline
    stop: Colour = 0xE5384F
    chapters: tuple[Colour, ...] = (0x142640, 0x112B29, 0x2B1A36, 0x30201A)  # behind the board of each
    levels: tuple[Colour, ...] = (0x2F6B8A, 0x4FAE96, 0xF0B35A, 0xFFE9F0)  # difficulties, by brightness too
    # The card table stays green, with pale cards, in either theme.
    ink: Colour = 0x161A27
    felt: Colour = 0x16382F
    felt_button: Colour = 0x24574A
    felt_text: Colour = 0xD9F0E6
    felt_quiet: Colour = 0x9CC9B8
    card: Colour = 0xFBF7EC

    @property
    def highlight(self) -> Colour:
        return mix(self.panel, self.accent, 0.17)


DARK = Theme()
LIGHT = replace(
    DARK,
    background=0xE9ECF4,
    panel=0xF9FAFD,
    hollow=0xF0F2F8,
    tile=0xDAE0EE,
    shadow=0xB7BFD6,
    text=0x1B2030,
    quiet=0x545E7E,
    faint=0x9AA3BF,
    accent=0xF7B92E,
    accent_text=0x8A5A00,
    good=0x0C7A4B,
    bad=0xBF3A1B,
    arrows=(0x0B74B8, 0xCF4520, 0x0E8554, 0x7350DB),
    on_arrow=0xFFFFFF,
    raised=0xB5D2FF,
    outline=0x545E7E,
    long_arrow=0xC97C00,
    channel=0xFFFFFF,
    stop=0xD1223C,
    chapters=(0xE9F4FF, 0xE8F8EF, 0xF7EEFC, 0xFDF2E6),
    levels=(0xA9D3EA, 0x54B79C, 0xC9711A, 0x5A1238),
    felt=0x1F5446,
    felt_button=0x2F7561,
)
