"""The eight standing members."""

from collections.abc import Iterator

from art.inks import BRASS, INDIGO, INK, JADE, MANILA, NIGHT, PAPER, SOFT_INK, VERMILION, VIOLET, darker
from art.parts import eye, glyph
from art.pictures.desk.portraits import features as face
from art.pictures.desk.portraits.features import paired, portrait
from art.svg import circle, ellipse, line, path, rect, ring


@portrait("iron_guard")
def harrow() -> Iterator[str]:
    uniform = darker(JADE, 0.7)
    yield face.shoulders(uniform, face.shirt(INK), face.lapels(uniform))
    yield paired(rect(7, 86, 22, 6, BRASS, 3) + line("M9 92v5m4-5v5m4-5v4", BRASS, 1.8))
    for x, ribbon in ((66, VERMILION), (75, PAPER)):
        yield rect(x - 3, 96, 6, 6, ribbon) + circle(x, 105, 3.6, BRASS)
    yield face.head(face.ROSE, 20, 16) + face.eyes() + face.brows(2, PAPER, 3)
    yield circle(59, 50, 6, INK) + line("M32 40L70 54", INK, 1.5) + line("M46 73h8", INK, 1.5)
    yield paired(path("M50.5 62Q34 59 27 74Q44 73 50.5 66z", PAPER))
    yield path("M16 22Q50-2 84 22L71 34H29z", uniform) + rect(29, 28, 42, 6, BRASS)
    yield path("M27 34H73Q50 48 27 34z", INK) + circle(50, 19, 5.5, BRASS) + glyph("threat", 50, 19, 8, INK)


@portrait("pure_humanity")
def seo() -> Iterator[str]:
    """One of her pearls is watching."""
    yield path("M22 75Q16 14 50 14T78 75z", INK) + face.shoulders(darker(VIOLET, 0.3))
    yield face.head(face.SAND, 17, 6, ears=False) + path("M30 42H70V26Q50 12 30 26z", INK)
    yield face.eyes(0) + paired(line("M34 46l3 2.3h9", INK, 2.3)) + face.lips()
    yield line("M30 28Q38 18 52 19", INDIGO, 2)
    yield face.beads(50, 80, 17, 2.9, PAPER, range(15, 180, 25)) + eye(50, 101, 9, BRASS)


@portrait("knowledge_keepers")
def okoye() -> Iterator[str]:
    yield line("M60 40L87 27", BRASS, 3.2) + path("M86 25.7L93 24 87.5 28.6z", INK)
    yield face.beads(50, 37, 19, 13, INK, range(150, 400, 34))
    yield face.shoulders(PAPER, path("M39 80H61L50 112z", darker(JADE, 0.3)))
    yield paired(line("M33 84L31 95 44 110", SOFT_INK, 1.2))
    yield line("M70 98v8", VERMILION, 2) + line("M74 97v9", INDIGO, 2) + line("M66 106h12", SOFT_INK, 1.2)
    yield face.head(face.UMBER, 18, 7) + path("M30 42Q50 24 70 42V20H30z", INK)
    yield face.eyes() + face.brows(-1) + face.spectacles(PAPER) + face.grin()
    yield paired(ring(30, 64, 4, BRASS, 2))


@portrait("ancient_accord")
def orsola() -> Iterator[str]:
    yield path("M8 112L26 30H74L92 112z", INK) + path("M27 34H73L76 90Q50 104 24 90z", PAPER)
    yield path("M62 34H73L76 90Q66 96 56 97Q70 76 62 34z", MANILA)
    yield ellipse(50, 56, 19.5, 25, INK) + face.head(face.ROSE, 16, 6, 76, ears=False)
    yield path("M36 76Q50 86 64 76V91H36z", PAPER) + line("M38 87Q50 93 62 87", MANILA, 1.2)
    wing = "M50 38L24 47Q8 44 7 27Q22 30 30 15Q42 12 50 18z"
    yield paired(path(wing, PAPER, stroke=darker(MANILA, 0.4), width=0.8))
    yield path("M50 38L76 47Q92 44 93 27Q72 38 50 18z", MANILA)
    yield face.closed_eyes() + face.mouth(3) + eye(50, 29, 8, VIOLET, white=BRASS)
    yield circle(50, 101, 7.5, BRASS) + glyph("threat", 50, 101, 11, INK)


@portrait("reconstruction")
def singh() -> Iterator[str]:
    suit = darker(INDIGO, 0.4)
    yield face.shoulders(suit, face.shirt(VERMILION), face.lapels(suit))
    yield line("M19 112L12 78", PAPER, 9) + line("M14 100l6-1", INDIGO, 2.5)
    yield circle(12, 78, 4.5, INDIGO) + glyph("threat", 12, 78, 7)
    yield face.head(face.BRONZE) + face.eyes() + face.brows(-0.5)
    yield path("M31 52Q36 66 44 62H56Q64 66 69 52Q74 84 50 90Q26 84 31 52z", INK)
    yield path("M43 68Q50 70 57 68Q50 77 43 68z", PAPER)
    yield path("M27 50Q14 16 50 7Q86 16 73 50Q66 38 50 33Q34 38 27 50z", BRASS)
    yield line("M50 33Q58 20 68 17M34 38Q44 18 58 11M27 34Q34 18 46 11M60 35l14-8", darker(BRASS), 1.4)


@portrait("silent_veil")
def veil() -> Iterator[str]:
    cloth = darker(VIOLET, 0.55)
    yield path("M2 112Q10 88 22 80Q16 36 50 4Q84 36 78 80Q90 88 98 112z", cloth)
    yield path("M50 4Q84 36 78 80Q90 88 98 112H72L66 86Q80 44 50 4z", darker(VIOLET, 0.72))
    yield line("M24 82Q32 92 44 95M20 98l-3 12M27 56Q28 34 44 16", darker(VIOLET, 0.1), 1.4)
    yield path("M50 24Q74 50 66 76L50 90 34 76Q26 50 50 24z", NIGHT, stroke=BRASS, width=1.6)
    yield eye(50, 56, 15, BRASS) + line("M50 90V110", BRASS, 1.6) + circle(50, 93, 3.5, BRASS)


@portrait("field_union")
def rourke() -> Iterator[str]:
    beard = "#4a2a20"
    yield face.shoulders(MANILA, paired(line("M27 86V112", INK, 7) + rect(24, 100, 6, 4, BRASS)))
    yield circle(14, 103, 5.5, VERMILION) + glyph("hr", 14, 103, 7)
    yield face.head(face.TAN, 22, 16) + face.eyes() + face.brows(1, beard, 3.2)
    yield path("M28 52Q34 66 42 62H58Q66 66 72 52Q78 92 50 96Q22 92 28 52z", beard)
    yield line("M44 68h12", face.TAN, 2) + line("M54 69Q62 79 76 77", INK, 3)
    yield rect(73, 67, 11, 13, INK, 3) + rect(73, 66, 11, 2.5, BRASS)
    yield line("M79 62q7-6 2-11t4-10", PAPER, 2)
    yield path("M24 40Q20 16 52 17Q82 20 78 38Q50 32 24 40z", SOFT_INK)
    yield line("M36 22l-3 11M50 19v11M64 22l3 10", darker(MANILA, 0.5), 1)
    yield path("M22 42Q50 27 78 38Q50 42 22 42z", INK)


@portrait("efficiency_league")
def vossler() -> Iterator[str]:
    yield face.shoulders(INK, face.shirt(BRASS), face.lapels(INK))
    yield ellipse(50, 76, 20, 10, face.shaded(face.ROSE)) + face.head(face.ROSE, 24, 19, 80)
    yield face.eyes() + face.brows(-1) + face.cheeks() + ring(60, 50, 7.5, darker(BRASS, 0.2), 2.2)
    yield line("M67 53Q78 74 72 96", BRASS, 1.2) + circle(72, 101, 6, PAPER, stroke=BRASS, width=2)
    yield line("M72 97v4l3 1", INK, 1.1) + line("M46 72h8", INK, 1.5)
    yield paired(line("M50 64Q40 68 35 61", INK, 3))
    yield path("M30 6Q50 1 70 6L68 34H32z", INK) + rect(31.5, 25, 37, 6, BRASS)
    yield line("M36 9l1 12", SOFT_INK, 2) + line("M19 32Q50 41 81 32", INK, 5)
