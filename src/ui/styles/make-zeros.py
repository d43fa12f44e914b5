"""Writes the rules in fonts.css that replace the fonts' slashed zero, which reads as Ø.

The fonts have no other zero. So each gets a font of one glyph: its own zero, with the two
holes joined into one. Widths and weights stay the same. The zero for code gets a dot, since
there it must differ from the letter O.

From the project's root, after `pip install fonttools brotli`:

    python src/ui/styles/make-zeros.py && npm run format
"""

import base64
import io
from pathlib import Path

from fontTools import subset
from fontTools.ttLib import TTFont
from fontTools.ttLib.tables._g_l_y_f import GlyphCoordinates
from fontTools.varLib.iup import iup_delta

STYLES = Path(__file__).with_name("fonts.css")
HEADING = "/* make-zeros.py writes the rest: each font's zero with no slash, under the same licence. */\n"
FACES = [("Next", "normal"), ("Next", "italic"), ("Mono", "normal")]
DOT_RADIUS = 52
# The points after a glyph's outline, which hold its metrics.
PHANTOMS = 4


def only_zero(name, style):
    package = f"atkinson-hyperlegible-{name.lower()}"
    path = f"node_modules/@fontsource-variable/{package}/files/{package}-latin-wght-{style}.woff2"
    font = TTFont(path, recalcTimestamp=False)
    options = subset.Options(layout_features=["tnum"], name_IDs=[0], hinting=False)
    options.drop_tables += ["STAT", "GPOS", "GDEF", "MVAR", "gasp"]
    subsetter = subset.Subsetter(options)
    subsetter.populate(text="0")
    subsetter.subset(font)
    font["fvar"].instances = []
    return font


def remove_slash(font, has_dot):
    glyph = font["glyf"]["zero"]
    points, flags, ends = list(glyph.coordinates), list(glyph.flags), glyph.endPtsOfContours
    outer, lower, upper = (list(range(a + 1, b + 1)) for a, b in zip([-1, *ends], ends))
    # Each hole is a curve from one end of the slash to the other.
    curves = [lower[4:] + lower[:4], upper[1:] + upper[:1]]
    order = outer + curves[0] + curves[1]
    for curve in curves:
        flags[curve[0]] = flags[curve[-1]] = 0

    x, y, r = (glyph.xMin + glyph.xMax) // 2, (glyph.yMin + glyph.yMax) // 2, DOT_RADIUS
    dot = [(x - r, y - r), (x - r, y + r), (x + r, y + r), (x + r, y - r)] if has_dot else []

    for variation in font["gvar"].variations["zero"]:
        deltas = iup_delta(variation.coordinates, points + [(0, 0)] * PHANTOMS, ends)
        kept = [deltas[i] for i in order] + [(0, 0)] * len(dot) + deltas[-PHANTOMS:]
        variation.coordinates = [(round(dx), round(dy)) for dx, dy in kept]
    glyph.coordinates = GlyphCoordinates([points[i] for i in order] + dot)
    glyph.flags = bytearray([flags[i] for i in order] + [0] * len(dot))
    glyph.endPtsOfContours = [len(outer) - 1, len(order) - 1]
    if has_dot:
        glyph.endPtsOfContours.append(len(glyph.flags) - 1)
    glyph.numberOfContours = len(glyph.endPtsOfContours)


def rule(name, style):
    font = only_zero(name, style)
    remove_slash(font, has_dot=name == "Mono")
    file = io.BytesIO()
    font.save(file)
    # Of two rules for the same family, style and weights, the later one is tried first.
    return f"""@font-face {{
  font-family: 'Atkinson Hyperlegible {name} Variable';
  font-style: {style};
  font-weight: 200 800;
  src: url(data:font/woff2;base64,{base64.b64encode(file.getvalue()).decode()}) format('woff2');
  unicode-range: U+30;
}}
"""


imports = STYLES.read_text().split(HEADING)[0].rstrip()
STYLES.write_text(f"{imports}\n\n{HEADING}" + "".join(rule(*face) for face in FACES))
