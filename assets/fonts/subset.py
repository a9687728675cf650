#!/usr/bin/env python3
"""Remakes PomonaJP.ttf, PomonaSC.ttf and characters.list. See docs/languages.md.

    pip install fonttools skia-pathops
    subset.py ZenMaruGothic-Bold.ttf NotoSansSC-SemiBold.ttf
"""

import math
import sys
from pathlib import Path

import pathops
from fontTools.fontBuilder import FontBuilder
from fontTools.misc.bezierTools import splitQuadraticAtT
from fontTools.pens.ttGlyphPen import TTGlyphPen
from fontTools.ttLib import TTFont
from fontTools.ttLib.tables._g_l_y_f import Glyph, GlyphCoordinates

FONTS = Path(__file__).resolve().parent
LOCALES = FONTS.parent / "locales"
# Units to the em. Half the usual, so that most steps between points fit one byte. The game's distance
# fields have 64 texels to the em, and cannot show the difference.
EM = 500
# How far back from a corner its rounding starts. It is just over half a stroke's width, so the two
# corners of a stroke's end meet in one curve.
RADIUS = 0.062 * EM
# How far a point may move, if that saves storing it.
SLACK = 0.002 * EM
# An outline that turns by less than this is smooth there already.
CORNER = math.radians(35)

Point = complex
Segment = list[Point]


def rows(codec: str, first: int, last: int) -> set[str]:
    """The characters in some rows of a national standard, by way of its EUC encoding."""
    cells = (bytes([0xA0 + row, 0xA0 + cell]) for row in range(first, last + 1) for cell in range(1, 95))
    return set("".join(cell.decode(codec, "ignore") for cell in cells))


def span(first: int, last: int) -> set[str]:
    return set(map(chr, range(first, last + 1)))


def written_in(tag: str) -> set[str]:
    text = "".join(file.read_text("utf-8") for file in (LOCALES / tag).glob("*.ftl"))
    return {letter for letter in text if letter >= "\u2010"}


def contours(path: pathops.Path) -> list[list[Segment]]:
    """Each closed contour as lines of two points and quadratic curves of three."""
    found = []
    for contour in path.contours:
        segments: list[Segment] = []
        for verb, pairs in contour:
            points = [complex(*pair) for pair in pairs]
            if verb == pathops.PathVerb.MOVE:
                start = at = points[0]
            elif (points := points or [start])[-1] != at:
                segments.append([at, *points])
                at = points[-1]
        found.append(segments)
    return found


def turn(before: Segment, after: Segment) -> float:
    """The angle between two segments where they meet, positive to the left."""
    arriving = (before[-1] - before[-2]) or (before[-1] - before[0])
    leaving = (after[1] - after[0]) or (after[-1] - after[0])
    ratio = leaving / arriving
    return math.atan2(ratio.imag, ratio.real)


def trimmed(segment: Segment, at_start: bool, at_end: bool) -> Segment:
    """What is left of a segment when the corners at its ends have had their share."""
    share = min(RADIUS / abs(segment[-1] - segment[0]), 0.5 if at_start and at_end else 0.9)
    first, last = share * at_start, 1 - share * at_end
    if len(segment) == 2 or first == last:
        a, b = segment[0], segment[-1]
        return [a + (b - a) * first, a + (b - a) * last]
    middle = splitQuadraticAtT(*((it.real, it.imag) for it in segment), first, last)[1]
    return [complex(*pair) for pair in middle]


def draw_rounded(path: pathops.Path, pen: TTGlyphPen) -> None:
    """Makes each outer corner the control point of a curve. Ink lies to an outline's right."""

    def whole(point: Point) -> tuple[int, int]:
        return round(point.real), round(point.imag)

    for segments in filter(None, contours(path)):
        corners = [turn(segments[at - 1], it) < -CORNER for at, it in enumerate(segments)]
        kept = [trimmed(*it) for it in zip(segments, corners, corners[1:] + corners[:1])]
        pen.moveTo(whole(kept[-1][-1]))
        for segment, is_corner, rest in zip(segments, corners, kept):
            if is_corner:
                pen.qCurveTo(whole(segment[0]), whole(rest[0]))
            if len(rest) == 3:
                pen.qCurveTo(whole(rest[1]), whole(rest[2]))
            elif whole(rest[0]) != whole(rest[1]):
                pen.lineTo(whole(rest[1]))
        pen.closePath()


def thinned(glyph: Glyph) -> Glyph:
    """Drops each point that is all but midway between two control points, which TrueType implies."""
    kept, ends = [], []
    points = [complex(*pair) for pair in glyph.coordinates]
    for first, last in zip([0, *(end + 1 for end in glyph.endPtsOfContours)], glyph.endPtsOfContours):
        for at in range(first, last + 1):
            before, after = (at - 1 if at > first else last), (at + 1 if at < last else first)
            is_between = glyph.flags[at] and not (glyph.flags[before] or glyph.flags[after])
            if not is_between or abs((points[before] + points[after]) / 2 - points[at]) > SLACK:
                kept.append(at)
        ends.append(len(kept) - 1)
    glyph.coordinates = GlyphCoordinates(glyph.coordinates[at] for at in kept)
    glyph.flags = bytearray(glyph.flags[at] for at in kept)
    glyph.endPtsOfContours = ends
    return glyph


def make(upstream: str, family: str, letters: set[str], rounds: bool) -> None:
    """Keeps outlines and advances only. The name is new, as the OFL asks of a changed font."""
    source = TTFont(upstream)
    names, outlines = source.getBestCmap(), source.getGlyphSet()
    cmap = {code: names[code] for code in sorted(map(ord, letters)) if code in names}
    scale = EM / source["head"].unitsPerEm
    glyphs = {}
    for name in [".notdef", *cmap.values()]:
        path, pen = pathops.Path(), TTGlyphPen(None)
        outlines[name].draw(path.getPen(glyphSet=outlines))
        path = path.transform(scale, 0, 0, scale)
        if rounds:
            path.simplify(clockwise=True)
            draw_rounded(path, pen)
        else:
            path.draw(pen)
        glyphs[name] = thinned(pen.glyph())
    font = FontBuilder(EM)
    font.font.recalcTimestamp = False
    font.updateHead(created=source["head"].created, modified=source["head"].modified)
    font.setupGlyphOrder(list(glyphs))
    font.setupCharacterMap(cmap)
    font.setupGlyf(glyphs)
    metrics = {name: (round(outlines[name].width * scale), it.xMin) for name, it in glyphs.items()}
    font.setupHorizontalMetrics(metrics)
    font.setupHorizontalHeader(ascent=round(0.88 * EM), descent=round(-0.12 * EM))
    notices = {"copyright": 0, "licenseDescription": 13}
    font.setupNameTable(
        {"familyName": family, "styleName": "Regular", "psName": family.replace(" ", "")}
        | {key: source["name"].getDebugName(number) for key, number in notices.items()}
    )
    font.setupOS2(usWeightClass=500, fsType=0)
    font.setupPost(keepGlyphNames=False)
    font.save(FONTS / f"{family.replace(' ', '')}.ttf")


def main(japanese: str, chinese: str) -> None:
    marks = span(0x3000, 0x301F) | span(0xFF01, 0xFF5E) | set("—‘’“”…")
    kana = span(0x3041, 0x30FF)
    # The first level of JIS X 0208 and of GB 2312: the 2,965 and 3,755 commonest characters.
    make(japanese, "Pomona JP", marks | kana | rows("euc_jp", 16, 47) | written_in("ja"), False)
    make(chinese, "Pomona SC", marks | rows("gb2312", 16, 55) | written_in("zh-Hans"), True)
    codes = {code for file in FONTS.glob("*.ttf") for code in TTFont(file).getBestCmap()}
    letters = "".join(chr(code) for code in sorted(codes) if chr(code).isprintable() and code != 32)
    lines = (letters[at : at + 50] + "\n" for at in range(0, len(letters), 50))
    (FONTS / "characters.list").write_text("".join(lines), "utf-8", newline="\n")


if __name__ == "__main__":
    if len(sys.argv) != 3:
        sys.exit(__doc__)
    main(*sys.argv[1:])
