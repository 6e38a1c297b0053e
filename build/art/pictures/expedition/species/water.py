"""What lives in the Drowned Light."""

from collections.abc import Iterator

from art.inks import BRASS, INDIGO, INK, VERMILION, darker, lighter
from art.parts import sparkle
from art.pictures.expedition.pen import (
    CREAM,
    FLAME,
    GLOW,
    ICE,
    ROSE,
    SEA,
    box,
    brass,
    cord,
    disc,
    dots,
    inked,
    oval,
    shade,
    solid,
)
from art.pictures.expedition.species.stage import glare, species, stare
from art.svg import circle, ellipse, line, mirrored, path

DEEP = darker(INDIGO, 0.4)


@species
def bell_jelly() -> Iterator[str]:
    yield cord("M58 116Q40 146 56 160T48 190M138 116Q162 136 150 156T170 186", SEA, 5) + cord(
        "M78 118Q66 146 82 164T80 194M120 118Q136 146 120 166T132 194", ROSE, 6
    )
    yield cord("M98 110V146", BRASS, 3) + brass(disc(98, 152, 11)) + cord(disc(98, 18, 10), BRASS, 4)
    bell = "M34 116Q56 100 54 68Q56 26 98 26Q140 26 142 68Q140 100 162 116Q98 134 34 116z"
    yield solid(
        bell,
        ICE,
        path("M116 26Q134 70 126 130H170V26z", SEA),
        line("M40 106Q98 124 156 106M56 52Q98 62 140 52", INDIGO, 6),
        line("M68 46Q76 34 88 34", CREAM, 4),
    )
    yield cord("M34 117" + "q8 12 16 3" * 2 + "q8 10 16 0" * 4 + "q8 9 16-3" * 2, CREAM, 4)
    yield (
        stare(74, 82, 11, INDIGO)
        + stare(106, 82, 11, INDIGO)
        + ellipse(89, 100, 4, 5, DEEP)
        + line("M28 56Q16 76 28 96M14 48Q-2 76 14 104M170 56Q182 76 170 96", ICE, 3.5)
    )


@species
def frost_heron() -> Iterator[str]:
    yield cord("M112 120V180M126 120l24 22-36 8", DEEP, 3.5) + solid(
        "M52 186L68 174 76 154 86 176H136L148 160 154 176 176 186 150 196H76z",
        ICE,
        path("M52 186H176V200H52z", SEA),
    )
    yield inked("M80 18L124 6 98 24 128 26 88 34z", SEA) + cord("M74 28Q100 40 78 62Q62 86 92 98", CREAM, 14)
    yield inked("M74 84Q110 62 142 86L166 124Q100 140 74 104L66 122 68 98z", CREAM)
    yield solid(
        "M98 86Q140 62 166 94L196 128 170 120 180 146 154 128 152 146 134 124Q102 118 98 86z",
        SEA,
        line("M116 90L168 120M112 102L150 128M134 86L176 110", ICE, 3.5),
    )
    yield (
        inked("M60 22L4 40 62 37z", BRASS)
        + inked(oval(72, 27, 17, 13), CREAM)
        + path("M58 26L90 15 88 28 62 33z", DEEP)
        + glare(70, 26, 0.7, ICE)
    )
    yield (
        inked("M26 39l3 16 4-17zM40 39l3 10 3-11z", ICE, 1.2)
        + sparkle(36, 120, 11, ICE)
        + sparkle(164, 46, 9, ICE)
    )


@species
def lamp_angler() -> Iterator[str]:
    yield inked(
        (
            "M160 118L198 84Q186 122 198 160L160 138zM106 72"
            "L126 48 130 66 150 56 148 78 166 76 156 100zM116 168l24 24 6-32z"
        ),
        SEA,
    )
    yield (
        cord("M92 76Q84 8 44 12Q26 16 26 30", INDIGO, 3.5)
        + solid(oval(26, 50, 18, 19), FLAME, ellipse(26, 50, 10, 19, GLOW))
        + inked(box(18, 28, 16, 5) + box(18, 67, 16, 5), INK)
        + line("M26 72v10", VERMILION, 3)
    )
    yield path("M42 100L110 110V156H30z", "#5a1c2c") + inked(
        "M44 102l4 22 8-20 6 24 7-20 7 20 5-17 8 16 3-14zM28 148l2-26 11 26 6-20 8 22 7-18 7 18 8-14 5 14z",
        CREAM,
        1.3,
    )
    body = "M38 102Q62 62 112 68Q162 78 172 128Q156 178 92 182Q40 180 22 146Q70 156 100 138Q104 112 38 102z"
    yield solid(
        body,
        INDIGO,
        line("M24 156Q80 196 150 166", ICE, 16),
        shade("M140 70Q160 130 120 190H180V70z"),
        dots(ICE, 2.6, 116, 88, 130, 94, 142, 104, 126, 106),
    )
    yield (
        stare(86, 92, 12)
        + line("M70 84L100 76", INK, 3.5)
        + solid("M120 134L152 120Q160 140 148 154z", SEA, line("M122 134H156M122 135l28 12", DEEP))
    )


@species
def pearl_sentry() -> Iterator[str]:
    lid = (
        "M50 136L12 84Q4 62 26 56Q26 32 52 34Q62 10 86 20Q106 4 122 22"
        "Q148 14 154 38Q180 38 176 62Q198 70 186 92L150 136z"
    )
    yield solid(
        lid,
        SEA,
        line(
            "M26 56L80 136M52 34L90 136M86 20L98 136M122 22L106 136M154 38L114 136M176 62L124 136", DEEP, 2.4
        ),
    )
    yield inked("M42 132Q22 54 100 46Q178 54 158 132z", "#3a2450") + inked(
        (
            "M46 78l14 12 2-24 14 12 6-22 12 16 10-18 10 18 12-14 4 22 14-10 2 22 12-6"
            "Q144 44 100 46Q60 46 46 78z"
        ),
        CREAM,
        1.3,
    )
    yield inked(oval(100, 140, 76, 18), ROSE) + stare(96, 114, 31, SEA)
    bowl = (
        "M12 140q12-10 22 4q12-10 22 4q12-10 22 2q12-10 22 0q12-10 22 0q10-12 22-2q10-14 22-4q10-14 22-4"
        "Q176 190 100 192Q24 190 12 140z"
    )
    yield solid(
        bowl,
        INDIGO,
        line(
            (
                "M34 144L62 190M56 148L76 192M78 150L88 192M100 150V192"
                "M122 150L112 192M144 148L124 192M166 144L138 190"
            ),
            ICE,
            2.4,
        ),
        dots(CREAM, 4, 150, 168, 158, 162),
    )


@species
def tide_serpent() -> Iterator[str]:
    coil = (
        "M84 50Q136 40 120 86Q100 114 72 136Q56 172 100 172Q132 172 138 138Q146 108 166 120Q180 132 176 176"
    )
    yield (
        line(coil, INK, 44, dash="1 21")
        + line(coil, VERMILION, 41, dash="1 21")
        + cord(coil, INDIGO, 29)
        + line(coil, SEA, 17)
        + line(coil, ICE, 6, dash="1 10")
    )
    yield cord("M78 34L94 14 116 8M94 14L92 4M62 32L66 12", BRASS, 4.5) + inked(
        "M80 34L118 24 104 42 122 52 100 60 108 80 76 72z", CREAM
    )
    yield (
        path("M16 56L70 54 26 84z", "#5a1c2c")
        + inked("M76 58L22 80Q22 92 36 90L82 76z", SEA)
        + inked("M18 58l4 13 5-12 5 9 5-10zM28 78l2-9 6 7zM34 90l2 18 14-22z", CREAM, 1.2)
    )
    yield (
        solid(
            "M6 46Q6 34 20 38L42 36Q54 24 78 30Q98 44 88 68L62 58 12 60z",
            INDIGO,
            line("M10 58L62 56 86 68", ICE, 6),
        )
        + glare(56, 42, 1.2)
        + line("M42 40L68 30", CREAM, 3.5)
        + circle(14, 45, 2.2, INK)
    )
    yield (
        cord("M22 50Q-4 70 8 100Q14 116 4 126M30 38Q26 14 8 14", GLOW, 2, 1)
        + cord("M90 120L56 118", INDIGO, 9)
        + inked(disc(40, 124, 14), CREAM)
        + sparkle(37, 121, 8, SEA)
        + cord("M56 118l-12-9M56 118l-4 14", BRASS, 3)
    )
    wave = "M4 196Q2 160 32 158Q48 162 42 174Q32 168 30 180Q48 190 66 178Q84 192 100 182z"
    yield mirrored(
        solid(
            wave + "M4 196H101V182z",
            SEA,
            line(
                "M8 178Q14 160 32 160Q46 162 42 174M34 182Q48 190 66 178Q84 192 100 182", lighter(ICE, 0.7), 7
            ),
            shade("M0 191H101V200H0z"),
        ),
        100,
    )
