"""Coasts, dams and relations with the sea."""

from collections.abc import Iterator

from art.inks import BRASS, INDIGO, INK, JADE, MANILA, NIGHT, PAPER, VERMILION, VIOLET, darker, lighter
from art.parts import clerk, eye, halftone, hand, rings, sheet, sparkle, stars, tentacle
from art.pictures.desk.middle.scenery import dilemma, ground, house, sky, top_hat, waves, woman
from art.svg import NONE, circle, clip, ellipse, group, join, line, mirrored, path, place, rect, ring, within


@dilemma
def lighthouse_keeper() -> Iterator[str]:
    """A beam held steady on something that would rather come ashore."""
    yield sky(darker(INDIGO, 0.3), glow=INDIGO, horizon=172) + stars(280, 100, 40, 2)
    head = path("M136 190Q128 52 214 46Q300 50 292 190z", INK)
    beam = path("M54 58L280 52V160L54 66z", BRASS)
    yield beam + clip(beam, place(halftone(0, 0, 130, 110, PAPER, 5, weight=0.6), 160, 40, turn=90))
    yield head + clip(head, clip(beam, rect(120, 40, 170, 130, darker(JADE, 0.2))))
    yield clip(head, halftone(124, 100, 160, 60, INK, 5, weight=0.6))
    yield eye(196, 96, 36, VERMILION, look=-0.8, lid=darker(JADE, 0.55))
    yield eye(256, 98, 19, VERMILION, look=-0.8, lid=darker(JADE, 0.55))
    yield tentacle(128, 190, -104, 90, 17, -6.5, INK, JADE)
    yield waves(168, darker(INDIGO, 0.5), lighter(INDIGO)) + waves(190, NIGHT, INDIGO, shift=14)
    yield within(
        path("M26 180L36 78H62L72 180z", PAPER),
        path("M20 104L80 92v18L20 122zM20 144L80 132v18L20 162z", VERMILION),
        rect(56, 70, 20, 120, INK, opacity=0.25),
    )
    yield rect(37, 50, 24, 26, PAPER, stroke=INK, width=2.4) + circle(51, 62, 7, BRASS)
    yield path("M32 50L49 32 66 50z", VERMILION) + rect(20, 76, 66, 5, INK)
    yield woman(74, 77, 0.4, arms="M-8-68L-30-52M8-68L30-76")
    yield path("M0 220V178L20 170 78 174 96 192 112 198 124 220z", INK)


@dilemma
def sunken_embassy() -> Iterator[str]:
    """His Excellency has brought some of his country with him."""
    yield sky(darker(VIOLET, 0.15), centre=(168, 90))
    yield mirrored(rect(8, 0, 20, 200, darker(VIOLET, 0.6)) + line("M14 0V200M22 0V200", VIOLET, 1.4), 140)
    yield within(
        path("M128 124Q116 100 104 92L92 76 116 78 96 60Q140 30 184 50Q218 70 212 124z", JADE),
        halftone(90, 76, 130, 54, darker(JADE, 0.45), 5),
    )
    yield path("M198 58L226 52 220 68 238 74 222 86 234 100 210 104z", VERMILION)
    yield line("M96 60L122 78 93 77", lighter(JADE, 0.6), 5) + line(
        "M180 72q12 18 0 36m10-34q11 16 2 32", INK, 2
    )
    yield circle(146, 70, 14, PAPER) + circle(143, 70, 6.5, INK) + ring(146, 70, 16, BRASS, 3)
    yield line("M156 83Q168 104 158 126", BRASS, 1.4) + top_hat(166, 46, 0.85, turn=14)
    yield within(
        path("M104 220Q100 140 128 122H212Q244 140 242 220z", INK),
        path("M144 120H192L166 180z", PAPER),
        line("M222 124L118 204", VERMILION, 15) + line("M228 131L124 211", BRASS, 2),
    )
    yield path("M167 128l-14-7v14l28-14v14z", INK) + sparkle(208, 168, 15, BRASS) + circle(208, 168, 4, PAPER)
    yield line("M122 142L104 158 88 146", INK, 15) + path("M92 140L72 130 74 152 86 154z", JADE)
    yield sheet(68, 128, 0.68, turn=-14) + circle(73, 138, 5, VERMILION)
    yield join(ring(x, y, r, PAPER, 1.5) for x, y, r in ((84, 58, 4), (72, 44, 6), (80, 26, 3.5)))
    yield clerk(44, 212, 0.72, pose="stand", glasses=PAPER, tie=VERMILION)
    yield group(waves(184, JADE, PAPER), opacity=0.8) + waves(204, darker(JADE, 0.55), shift=14)


@dilemma
def dam_repair() -> Iterator[str]:
    """The dam in section: on the wet side, somebody is shaking the engineer's hand."""
    yield sky(BRASS, glow=PAPER, horizon=190)
    yield path("M190 190Q240 150 280 168V220H190z", JADE) + house(240, 190, 0.6) + house(264, 192, 0.75)
    yield within(
        rect(0, 30, 140, 190, darker(JADE, 0.1)),
        rings(30, 150, JADE, reach=180),
        halftone(0, 110, 140, 112, darker(JADE, 0.65)),
        path("M-10 60Q56 62 62 140Q70 190 110 220H-10z", INK),
        eye(24, 118, 27, BRASS, look=0.8),
    )
    yield line("M0 30" + "q10 7 20 0" * 7, PAPER, 3)
    yield within(
        path("M126 20H158Q160 130 208 220H126z", PAPER),
        halftone(124, 110, 90, 112, MANILA, 5, weight=0.6),
        line(join(f"M126 {y}h90" for y in range(42, 220, 22)), darker(MANILA, 0.25), 1),
    )
    yield line("M126 20V220M122 20H162", INK, 3)
    yield line("M146 96l-7-14 9-10-6-16 5-10M146 104l6 14-10 12 9 14-4 16M142 130l-9 5", INK, 2.2)
    yield line("M160 72q18-12 30 0M172 152q22-6 28 16", JADE, 2.4, dash="5 5")
    yield rect(166, 164, 54, 5, INK) + line("M214 168L194 196", INK, 3)
    yield clerk(190, 165, 0.94, hat=False, flip=True, glasses=PAPER) + path(
        "M180 83q10-18 20 0h3v3h-27v-3z", VERMILION
    )
    yield line("M182 100H112", INK, 8) + hand(116, 100, 0.5, turn=-90, sleeve=NONE)
    yield line("M56 164Q100 164 84 128Q78 116 100 114", INK, 9) + line("M100 114Q110 110 106 90", INK, 6)
    yield line("M66 163Q98 160 84 128", MANILA, 2.6, dash="0.1 7") + ground(204)


@dilemma
def shipping_forecast() -> Iterator[str]:
    """The islands exist inside the announcer's speech balloon, and nowhere else."""
    yield sky(darker(VERMILION, 0.5), centre=(60, 100))
    balloon = (
        "M124 62Q124 24 164 24H232Q272 24 272 62V104Q272 142 232 142H160Q142 142 134 132L108 122 124 110z"
    )
    yield within(
        path(balloon, PAPER),
        halftone(110, 50, 170, 56, BRASS, 5),
        path("M136 110Q150 70 172 78Q188 84 200 110z", JADE) + house(168, 82, 0.6, INK, VERMILION, BRASS),
        path("M196 110Q210 88 228 110z", darker(JADE)) + path("M208 100l2-32h6l2 32z", VERMILION),
        circle(213, 65, 4, INK) + line("M232 106Q246 72 268 104", INK, 1.6, dash="3 4"),
        waves(106, INDIGO, span=14) + waves(124, darker(INDIGO), PAPER, span=14, shift=7),
        path("M176 120h26l-5 7h-17zM189 118V102l11 16z", PAPER) + line("M226 46q4-5 8 0q4-5 8 0", INK, 1.5),
    )
    yield path("M-4 220Q-4 156 36 146H66Q96 160 100 220z", INK)
    profile = "M30 70Q60 50 82 74L84 92 93 106 84 109 86 115 76 119 85 124Q84 138 66 136L64 156 38 150z"
    yield path(profile, PAPER) + circle(16, 78, 15, INK)
    yield path("M18 100Q14 52 58 52Q86 54 86 78Q62 74 54 98L38 132Q22 124 18 100z", INK)
    yield (
        line("M67 92q6 4 12 0", INK, 2)
        + line("M67 99q5 4 11 1", VIOLET, 2)
        + line("M86 115L76 119 85 124", VERMILION, 3)
    )
    yield line("M46 98Q40 70 52 52", BRASS, 4) + ellipse(46, 104, 11, 14, BRASS) + ellipse(46, 104, 5, 7, INK)
    yield rect(0, 194, 280, 26, INK) + rect(0, 192, 280, 4, MANILA)
    yield line("M112 168V190M98 191h28", BRASS, 4) + rect(101, 134, 22, 36, BRASS, 11)
    yield line("M103 144h18m-19 6h20m-20 6h20", INK, 1.6)
    for x, count in ((160, 3), (192, 4), (224, 2), (254, 4)):
        for level in range(count):
            cup = path("M-10-10H10Q9 0 0 0T-10-10z", PAPER) + ring(11, -6, 3, PAPER, 1.5)
            yield place(cup, x + level % 2 * 3, 192 - level * 10, turn=level % 2 * 10 - 4)


@dilemma
def bride_of_the_tide() -> Iterator[str]:
    """A wave in a top hat offers the ring; the bride has brought her typewriter."""
    yield sky(darker(VIOLET, 0.1), centre=(70, 120), glow=lighter(VERMILION, 0.35), horizon=186)
    swell = "M136 200Q200 180 192 120Q186 90 160 96Q140 104 126 92Q124 50 190 46Q270 46 290 130V220H136z"
    yield within(
        path(swell, darker(INDIGO, 0.4)),
        line("M170 204Q226 170 208 104M206 208Q252 160 232 96M246 208Q274 160 254 100", INDIGO, 6),
        halftone(120, 140, 170, 76, INK),
    )
    for x, y, radius in (
        (128, 92, 8),
        (130, 78, 10),
        (141, 64, 11),
        (157, 55, 11),
        (176, 49, 10),
        (140, 99, 6),
    ):
        yield circle(x, y, radius, PAPER)
    yield line("M180 47Q256 42 282 112", PAPER, 6) + top_hat(206, 47, 0.85, turn=10)
    yield eye(180, 77, 18, BRASS, look=-0.9) + path("M214 122l-15-9v18l30-18v18z", VERMILION)
    yield line("M176 190Q170 150 136 144", darker(INDIGO, 0.4), 9)
    yield ring(128, 138, 9, BRASS, 4) + sparkle(128, 124, 10)
    yield waves(186, darker(INDIGO, 0.55), PAPER)
    yield path("M72 92Q40 96 8 130Q30 126 26 156Q56 140 72 92z", PAPER, opacity=0.55)
    yield woman(76, 176, 0.95, PAPER, arms="M-8-68L-18-42M8-68L20-56 34-52")
    yield path("M69 126Q62 160 42 176H98Q92 150 83 126z", PAPER) + line("M69 126H83", VERMILION, 3)
    yield path("M70 101Q66 86 78 88L84 93Q74 94 74 102z", INK) + circle(
        81, 97, 2.2, NONE, stroke=INK, width=1
    )
    yield rect(48, 138, 16, 8, MANILA) + path("M44 145h24l4 15H40z", INK)
    yield line("M46 151h20m-21 5h22", PAPER, 1.8, dash="0.1 4")
    yield rect(0, 176, 116, 7, INK) + line("M14 180V220M58 180V220M106 170V220", INK, 7)
    yield waves(204, INK, INDIGO, shift=12)
