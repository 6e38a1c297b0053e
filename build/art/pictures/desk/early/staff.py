"""What the work does to the people who do it."""

from collections.abc import Iterator

from art.inks import BLACK, BRASS, INDIGO, INK, JADE, MANILA, PAPER, VERMILION, VIOLET, darker, lighter, mix
from art.parts import bust, clerk, eye, halftone, hand, sheet, sparkle, tentacle
from art.pictures.desk.early.props import bowler, envelope, face, floor, glow, key, wall, woman
from art.registry import DILEMMA, picture
from art.svg import (
    NONE,
    circle,
    clip,
    cut,
    ellipse,
    join,
    line,
    mirrored,
    path,
    place,
    polar,
    rect,
    ring,
    within,
)


@picture("desk/dilemmas/staff_photograph", DILEMMA)
def staff_photograph() -> Iterator[str]:
    """The colleague in the back row does not fit inside the frame."""
    yield wall(JADE, (140, 50)) + halftone(0, 150, 280, 72, darker(JADE, 0.5))
    yield rect(30, 80, 228, 124, INK) + rect(26, 74, 228, 124, BRASS, 2)
    yield within(
        rect(35, 83, 210, 106, MANILA, stroke=INK, width=2),
        halftone(30, 84, 220, 60, darker(MANILA, 0.3), 5, up=True),
    )
    yield path("M118 170L120 92Q122 80 134 78V62H146V78Q158 80 160 92L162 170z", VERMILION)
    yield line("M124 88Q76 86 52 134M156 88Q204 86 228 134", VERMILION, 8)
    yield ellipse(140, 52, 19, 21, VERMILION) + eye(140, 47, 14, BRASS) + bowler(142, 34, 0.72, turn=8)
    yield path("M128 58Q140 64 152 58Q140 76 128 58z", PAPER) + line("M135 61v5M140 61v6M145 61v5", INK, 0.9)
    yield path("M133 79H147L140 100z", PAPER) + path("M138 81h4l2 18-4 6-4-6z", INK)
    back = join(bust(x, 164, 0.52, darker(INDIGO, 0.45), hat=x % 3 > 0) for x in (76, 117, 163, 204))
    front = join(bust(x, 191, 0.52, hat=x != 97) for x in (56, 97, 140, 183, 224))
    yield clip(rect(36, 84, 208, 104, INK), back, front)
    yield mirrored(line("M53 132L42 168M53 132L48 172M53 132L72 166", VERMILION, 3.4), 140)
    yield rect(118, 189, 44, 8, PAPER, 1, stroke=INK, width=1)


@picture("desk/dilemmas/late_shadows", DILEMMA)
def late_shadows() -> Iterator[str]:
    """In the lit window a shadow types on, still joined to the heels of its owner."""
    yield wall(darker(INDIGO, 0.3)) + floor(176, INDIGO, darker(INDIGO, 0.5))
    yield line("M0 160H280M0 30H280", darker(INDIGO, 0.6), 3)
    yield rect(22, 40, 168, 108, INK)
    yield within(
        rect(27, 45, 158, 98, BRASS),
        circle(110, 96, 48, lighter(BRASS, 0.5)),
        halftone(24, 44, 164, 44, VERMILION, 5, up=True),
    )
    typist = join(
        woman(0, 0, arms="M6-68L16-54 30-60M0-68L14-64 27-68"),
        path("M26-46L32-56H58L62-46z", INK) + line("M30-60H60M30-60l-3-4", INK, 4),
        sheet(46, -75, 0.48, turn=6),
        rect(18, -47, 72, 6, INK) + rect(80, -44, 5, 44, INK),
        line("M70-51h14M72-56h14M69-61h14M71-66h14M73-71h14", INK, 3),
    )
    yield clip(rect(27, 45, 158, 98, INK), place(typist, 66, 176, 1.25))
    yield rect(16, 143, 180, 7, MANILA)
    yield path("M52 141H82Q78 168 96 178Q130 192 226 192V196Q110 202 76 186Q52 172 52 141z", INK)
    yield woman(230, 196, 1.08, PAPER, arms="M-9-68L-18-52-22-42M9-68L16-52 24-46")
    yield rect(246, 148, 18, 14, VERMILION, 3) + line("M250 148q5-9 10 0", VERMILION, 2)
    yield path("M219 103Q230 88 240 101L247 103z", VERMILION) + line("M222 140h16", VERMILION, 3)
    yield cut(circle(238, 52, 16, PAPER), circle(246, 47, 14, BLACK))


def _nurse_cap(x: float, y: float, scale: float, turn: float) -> str:
    cap = path("M-15 4L-20-12Q0-19 20-12L15 4Q0 0-15 4z", PAPER, stroke=INK, width=1)
    return place(cap + line("M-17-5Q0-11 17-5", JADE, 3.5), x, y, scale, turn=turn)


@picture("desk/dilemmas/lent_reflection", DILEMMA)
def lent_reflection() -> Iterator[str]:
    """A small boy waves at the mirror, and the nurse waves back."""
    yield wall(VIOLET, (166, 100)) + glow(188, lighter(VIOLET, 0.55)) + floor(188)
    yield line("M106 104V194M226 104V194M94 195h24M214 195h24", darker(BRASS, 0.3), 6)
    nurse = join(
        circle(0, -8, 26, INK),
        path("M-44 90Q-44 42-10 32H10Q44 42 44 90z", darker(JADE, 0.45)),
        path("M-20 38H-12V52H12V38H20L24 90H-24z", PAPER),
        face(mix(MANILA, VERMILION, 0.15), shut=True),
        path("M-22-2Q-24-30 0-29T22-2Q14-16 0-20Q-14-16-22-2z", INK),
        line("M-6 15q6 5 12 0", VERMILION, 2.2) + _nurse_cap(0, -28, 1, 0),
    )
    yield within(
        ellipse(166, 102, 54, 76, lighter(JADE, 0.55)),
        halftone(110, 100, 112, 80, JADE, 5),
        place(nurse, 170, 90, 1.05),
        hand(132, 132, 0.5, mix(MANILA, VERMILION, 0.15), turn=-8, sleeve=darker(JADE, 0.45)),
        line("M124 74L146 46M124 86L132 76", PAPER, 3),
    )
    yield ellipse(166, 102, 55, 77, NONE, stroke=BRASS, width=7)
    yield line("M54 180h36M58 180v15M86 180v15", BRASS, 5)
    yield line("M66 158v18M78 158v18M80 132L96 126 102 110M64 132L56 152", INK, 6) + circle(
        103, 107, 4.5, INK
    )
    yield within(
        path("M63 126H81L85 162H59z", PAPER), line("M58 134h30M58 143h30M58 152h30M58 161h30", VERMILION, 4)
    )
    yield circle(72, 113, 13, INK) + line("M68 102l-4-7M72 101l1-8", INK, 2.4) + circle(85, 115, 2.6, INK)
    yield woman(254, 196, 0.8, arms="M-9-68L-14-44M9-68L14-44", flip=True) + _nurse_cap(259, 123, 0.42, 34)


@picture("desk/dilemmas/copied_clerk", DILEMMA)
def copied_clerk() -> Iterator[str]:
    """Clerks walk out of the copier, each fainter than the last."""
    yield wall(INDIGO, (50, 110)) + glow(188, lighter(INDIGO, 0.45), 70) + floor(188, darker(INDIGO, 0.7))
    yield path("M24 112H88L110 40H6z", lighter(JADE, 0.6), opacity=0.5)
    yield line("M16 110L26 48", INK, 8)
    yield rect(12, 110, 84, 80, PAPER, 4, stroke=INK, width=2) + rect(12, 110, 84, 9, JADE, 2)
    yield (
        line("M14 150H94M14 170H94M46 160h16M46 180h16", INK, 2)
        + circle(26, 134, 5, VERMILION)
        + rect(38, 130, 30, 8, INK, 2)
    )
    yield path("M92 128Q112 128 112 160Q112 182 132 184H280V198H120Q98 196 98 164Q98 142 92 142z", PAPER)
    yield clerk(56, 132, 0.98, pose="sit", glasses=PAPER, tie=VERMILION)
    for index in range(4):
        figure = clerk(
            134 + index * 39,
            192,
            1.14,
            mix(INK, PAPER, index * 0.3),
            pose="walk",
            glasses=INDIGO if index > 1 else PAPER,
            tie=VERMILION,
        )
        streaks = (rect(100, y, 180, index * 0.5, BLACK) for y in range(78, 194, 5))
        yield cut(figure, streaks)
    yield (
        circle(251, 54, 12, BRASS)
        + rect(246, 64, 10, 9, PAPER, 2)
        + line("M247 54l4 4 4-4M251 58v6", INK, 1.3)
    )


@picture("desk/dilemmas/night_switchboard", DILEMMA)
def night_switchboard() -> Iterator[str]:
    """The operator is dressed for a wedding. The cord she holds is not a cord."""
    yield wall(darker(VERMILION, 0.15), (76, 100)) + glow(180, MANILA, 90)
    yield rect(148, 24, 140, 160, INK, 4, stroke=BRASS, width=4)
    for row in range(7):
        for column in range(6):
            yield ring(166 + column * 20, 42 + row * 20, 3.8, darker(BRASS, 0.2), 2)
    yield (
        circle(216, 82, 33, INK)
        + circle(216, 82, 29, VIOLET, stroke=BRASS, width=4)
        + eye(216, 82, 25, look=-1)
    )
    yield line("M166 42Q150 150 186 142M266 62Q276 190 246 142", VERMILION, 3)
    yield tentacle(214, 106, 142, 150, 20, 6.5, VIOLET, PAPER, wave=-1.1)
    operator = join(
        path("M-48 84Q-48 42-10 32H10Q48 42 48 84z", darker(JADE, 0.35)),
        circle(0, -2, 26, INK) + face(MANILA, shut=True) + ellipse(0, 16, 4, 3, VERMILION),
        line("M-15 38Q0 58 15 38", PAPER, 4.6, dash="0.1 5.5"),
        path("M-22-18Q-20-44 2-42T22-18z", JADE) + ellipse(0, -19, 42, 7, JADE),
        (circle(x, y, 6, PAPER) + circle(x, y, 2, BRASS) for x, y in ((-16, -28), (-6, -27), (-13, -37))),
        ellipse(22, 3, 6, 10, INK) + line("M22 8Q22 22 12 20", INK, 2.4) + circle(11, 20, 3.4, INK),
        circle(-28, 56, 7, PAPER) + circle(-28, 56, 2.6, VERMILION),
        path("M-10 4q-4 7 0 8q4-1 0-8z", INDIGO),
    )
    yield place(operator, 74, 88, 1.2) + floor(180) + rect(0, 178, 280, 5, BRASS)
    yield envelope(160, 186, 1.05, turn=-8)


@picture("desk/dilemmas/late_mr_lund", DILEMMA)
def late_mr_lund() -> Iterator[str]:
    """A skeleton at its typewriter, beside a photograph of its wife."""
    yield wall(darker(JADE, 0.1), (130, 76)) + glow(166, lighter(JADE, 0.6))
    yield path("M70 168Q70 122 90 114L118 104H142L170 114Q190 122 190 168z", INK)
    yield (
        path("M116 106H144L130 140z", PAPER)
        + path("M127 110h6l3 20-6 9-6-9z", VERMILION)
        + line("M125 99h10M125 105h10", PAPER, 4)
    )
    skull = join(
        path(
            "M-23-2Q-25-28 0-28T23-2Q23 10 14 13V24Q0 30-14 24V13Q-23 10-23-2z", PAPER, stroke=INK, width=1.5
        ),
        mirrored(ellipse(10, -2, 6, 6.5, INK) + ring(10, -2, 9, BRASS, 1.8)),
        path("M0 5l4 8h-8z", INK) + line("M-12 19H12M-7 16v7M-2 16v8M3 16v8M8 16v7", INK, 1.2),
        bowler(0, -19, 1.5),
    )
    yield place(skull, 130, 74, turn=-7) + floor(166, darker(BRASS, 0.7)) + rect(0, 164, 280, 6, BRASS)
    yield rect(110, 132, 40, 20, PAPER) + line("M116 138h28M116 143h18", INK, 1.4)
    yield path("M100 152H160L170 186H90z", VERMILION) + line("M94 151H166", darker(VERMILION, 0.5), 7)
    yield line("M106 168H156M102 177H160", PAPER, 5, dash="0.1 8")
    yield mirrored(line("M74 156L86 160M86 160l14 2 3 6M86 162l10 6 1 7M84 163l4 8v6", PAPER, 3.2), 130)
    portrait = within(
        rect(-19, -25, 38, 50, PAPER, stroke=BRASS, width=7),
        woman(0, 88, 1.15, VERMILION, arms="M-9-68L-14-44M9-68L14-44"),
    )
    yield place(portrait + rect(-19, -25, 38, 50, NONE, stroke=darker(BRASS, 0.3), width=5), 226, 138, turn=7)
    yield ring(38, 128, 22, darker(JADE, 0.65), 12) + line("M38 150l-9 18M38 150l9 18", INK, 5)
    yield join(circle(*polar(38, 128, 22, angle), 4, PAPER) for angle in range(0, 360, 45))


@picture("desk/dilemmas/swallowed_keys", DILEMMA)
def swallowed_keys() -> Iterator[str]:
    """An X-ray screen shows a key hanging where the heart should be."""
    yield wall(BRASS, (150, 120)) + floor(194) + bust(150, 104, 0.82)
    yield line("M134 170V196h-9M166 170V196h9", INK, 13) + line("M84 120V196M216 120V196", INK, 5)
    yield rect(86, 70, 128, 108, PAPER, 9, stroke=INK, width=3)
    ribs = (
        line(f"M-4 {y}q-{reach} -9-{reach} 11", lighter(JADE, 0.6), 4)
        for y, reach in ((-26, 26), (-13, 34), (0, 37), (13, 36), (26, 30))
    )
    yield within(
        rect(93, 77, 114, 94, darker(JADE, 0.8), 5),
        path("M100 172V96Q104 82 136 76H164Q196 82 200 96V172z", darker(JADE, 0.45)),
        place(mirrored(ribs), 150, 120),
        line("M150 78V172", lighter(JADE, 0.6), 7, dash="2 9"),
        circle(158, 124, 35, darker(JADE, 0.8), opacity=0.75),
        key(158, 124, 1.08, lighter(BRASS, 0.15), turn=-28),
    )
    yield sparkle(184, 100, 8)
    yield hand(52, 128, 0.82, turn=58) + line("M250 60V92", INK, 2) + ring(250, 56, 4, INK, 2)
    yield key(240, 114, 0.55, INK, turn=18) + key(260, 114, 0.55, INK, turn=-16) + ring(250, 97, 9, INK, 2)


@picture("desk/dilemmas/spent_name", DILEMMA)
def spent_name() -> Iterator[str]:
    """An agent hands his name to the toll keeper, and his face unravels after it."""
    yield wall(VIOLET, (216, 90)) + glow(176, MANILA, 84) + floor(176)
    for x in (18, 40):
        yield clerk(x, 177, 0.5, pose="walk", flip=True)
    yield path("M188 178V62L182 58 228 28 274 58 268 62V178z", INK)
    yield path("M200 126V92a28 28 0 0 1 56 0v34z", darker(VIOLET, 0.45), stroke=BRASS, width=3) + eye(
        228, 92, 23, look=-1
    )
    yield rect(190, 126, 76, 6, BRASS) + tentacle(216, 124, 190, 92, 15, 6.5, INK, MANILA)
    yield line("M190 156L270 156", PAPER, 7) + line("M196 156H266", VERMILION, 6, dash="5 15")
    yield path("M0 220L60 176H190L220 220z", MANILA) + halftone(0, 184, 280, 40, INK, 5)
    agent = clerk(98, 196, 1.55, pose="carry", tie=VERMILION)
    yield cut(agent, ellipse(98, 72, 14, 10, BLACK))
    yield ellipse(98, 70, 10, 10, PAPER) + line("M90 66h16M89 71h18M91 76h14", VIOLET, 1.8)
    yield line("M106 72C134 80 152 44 136 44S130 90 156 82S172 56 160 62S158 92 164 98", PAPER, 2.2)
    badge = rect(-19, -13, 38, 26, PAPER, 3, stroke=INK, width=1.5) + rect(-18, -12, 36, 7, VERMILION)
    yield place(badge + line("M-13 6q5-14 6-4t5 2 5-1 10 0", INK, 1.6), 162, 107, turn=-10)
    yield rect(101, 102, 13, 9, NONE, stroke=PAPER, width=1, dash="2 2")


@picture("desk/dilemmas/silent_interpreter", DILEMMA)
def silent_interpreter() -> Iterator[str]:
    """An interpreter holds her mouth shut on a word that is trying to get out."""
    skin = mix(MANILA, VERMILION, 0.14)
    yield wall(INDIGO, (120, 100)) + halftone(0, 140, 280, 82, darker(INDIGO, 0.55))
    yield path(
        "M196 34H258Q270 34 270 46V92Q270 104 258 104H206L170 124 188 98 184 92V46Q184 34 196 34z",
        INK,
        stroke=PAPER,
        width=2.5,
        dash="6 5",
    )
    yield eye(227, 69, 30, look=-1)
    interpreter = join(
        path("M-27 22Q-34-34 0-34T27 22z", INK),
        path("M-52 80Q-52 40-10 31H10Q52 40 52 80z", VERMILION) + path("M-12 30L0 52 12 30z", PAPER),
        face(skin) + mirrored(circle(12, 13, 10, skin) + circle(14, 12, 4.5, VERMILION, opacity=0.4)),
        path("M-22-10Q-22-32 0-31T22-10L12-15H-12z", INK),
        line("M-27-4Q-30-37 0-37T27-4", BRASS, 3) + mirrored(rect(22, -9, 9, 19, BRASS, 4)),
        tentacle(5, 16, 62, 42, 5.5, -7, INK, MANILA),
        path("M-8 16Q-3 11 0 13Q3 11 8 16Q0 22-8 16z", VERMILION) + line("M-8 16H8", INK, 1.2),
        path("M17-14q-3 5 0 6q3-1 0-6z", PAPER),
    )
    yield place(interpreter, 108, 96, 1.9) + floor(192) + rect(0, 190, 280, 4, BRASS)
    yield line("M206 192Q210 166 190 160", INK, 4) + place(
        rect(-15, -9, 30, 18, PAPER, 9, stroke=INK, width=2) + line("M-7-7v14M-1-8v16M5-8v16", INK, 1.4),
        180,
        157,
        turn=20,
    )
