"""The Town's music: the theme on a late summer afternoon, in no hurry to get anywhere."""

from sounds.studio.accompaniment import bounced, drummed, held, rippled, strummed
from sounds.studio.ensemble import Part, perform
from sounds.studio.master import save_music
from sounds.studio.notation import BEATS_PER_BAR, chart, melody, softened, transposed
from sounds.studio.sampler import Drum, Instrument

TEMPO = 92
SWING = 0.14

# The bar at which each section starts. The shade comes between the theme's question and answer.
AMBLE, ASK, SHADE, REPLY, END = 0, 4, 12, 20, 28

# Somebody hums the hook, and keeps losing the thread. It is also the breather between laps.
AMBLE_TUNE = """
    r:5 C5 C5 A5        | r:8                 | r:5 C5 C5 G5            | r:3 D5 E5 G5 r:2
"""
AMBLE_CHORDS = """
    F                   | Bbmaj7              | Am7                     | Gm7 C7
"""

# The theme's hook gets up a quaver late, and its B flat chord clouds over into the minor.
ASK_TUNE = """
    r C5 C5 A5:3 G5 F5  | G5:3 E5 C5:4        | r D5 D5 Bb5:3 A5 G5     | A5:3 F5 C5:3 Eb5
    D5:2 F5 G5 F5:2 Db5:2 | C5:2 E5 G5 A5:2 F5:2 | r G5 G5 A5 G5 F5 D5:2 | G5:5 r:3
"""
ASK_CHORDS = """
    F                   | Am7                 | Bbmaj7                  | F F7
    Bb Bbm              | Am7 Dm7             | G7                      | Csus C7
"""

# In D minor, with the hook upside down: two pats, and a flop down a sixth.
SHADE_TUNE = """
    A5:2 A5 C5:3 D5 F5  | E5:6 r:2            | F5:2 F5 A4:3 Bb4 D5     | C5:6 r:2
    Bb5:2 Bb5 D5:3 F5 G5 | A5:3 C6 A5:2 F5:2  | G5:2 Bb5:2 D6:3 Bb5     | C6:4 G5:2 r:2
"""
SHADE_CHORDS = """
    Dm7                 | Am7                 | Bbmaj7                  | F/A
    Gm7                 | Dm7                 | Ebmaj7                  | Csus C7
"""
SHADE_BASS = """
    D3:6 A2:2           | A2:6 C3:2           | Bb2:6 F2:2              | A2:6 F2:2
    G2:6 Bb2:2          | D3:4 A2:2 D3:2      | Eb3:4 Bb2:4             | C3:3 C3 C3 Bb2 A2 G2
"""
SHADE_ECHO = """
    r:8                 | r:3 E6 E6 G5:3      | r:8                     | r:3 C6 C6 F5:3
"""

REPLY_TUNE = """
    r C5 C5 A5:3 G5 F5  | G5:3 E5 C5:4        | r D5 D5 Bb5:3 A5 G5     | A5:2 Bb5 C6:4 A5
    D6:3 C6 Bb5:2 F5:2  | C6:3 A5 F5:3 D5     | r G5 G5 A5 G5 E5 C5 G5  | F5:6 r:2
"""
REPLY_CHORDS = """
    F                   | Am7                 | Gm7                     | F F7
    Bb Bbm              | Am7 Dm7             | Gm7 C7                  | F
"""
REPLY_COUNTER = """
    A4:6 r:2            | r:3 G4 A4 C5 A4:2   | Bb4:4 F4:4              | F4:3 A4 G4 F4 Eb4:2
    D4:2 F4:2 Db4:4     | E4:2 G4:2 A4:4      | Bb4:4 G4:2 Bb4:2        | A4:2 C5 A4 G4 F4:2 r
"""

amble = chart(AMBLE_CHORDS, AMBLE)
ask = chart(ASK_CHORDS, ASK)
shade = chart(SHADE_CHORDS, SHADE)
reply = chart(REPLY_CHORDS, REPLY)

clarinet = transposed(melody(ASK_TUNE, ASK), -12) + softened(melody(REPLY_COUNTER, REPLY), 0.7)
flute = melody(SHADE_TUNE, SHADE)
accordion = melody(REPLY_TUNE, REPLY)
marimba = melody(AMBLE_TUNE, AMBLE) + softened(melody(REPLY_TUNE, REPLY), 0.85)
celesta = melody(SHADE_ECHO, SHADE)

guitar = strummed(amble + ask, "G3", "..X..xX.") + strummed(reply, "G3", "x.Xx.xX.")
harp = rippled(shade, "F3")
strings = held(shade, "A3")
bass = bounced(amble + ask + reply, "F2") + melody(SHADE_BASS, SHADE)

shaker = drummed(Drum.SHAKER, "..x...xx", range(ASK, SHADE)) + drummed(
    Drum.SHAKER, "x.Xxx.Xx", range(REPLY, END)
)
# A donkey, a long way off.
blocks = [
    note
    for played in (range(AMBLE + 1, SHADE, 2), range(REPLY + 1, END, 2))
    for note in drummed(Drum.HIGH_BLOCK, ".....x..", played)
    + drummed(Drum.LOW_BLOCK, "......X.", played)
]

PARTS = [
    Part(Instrument.CLARINET, clarinet, level=1, pan=-0.15, reverb=0.4, legato=0.96),
    Part(Instrument.FLUTE, flute, level=1, pan=0.1, reverb=0.55, legato=0.96),
    Part(Instrument.ACCORDION, accordion, level=-2, pan=0.15, reverb=0.4),
    Part(Instrument.MARIMBA, marimba, level=-1, pan=-0.1),
    Part(Instrument.CELESTA, celesta, level=-7, pan=-0.4, reverb=0.6),
    Part(Instrument.NYLON_GUITAR, guitar, level=-5, pan=0.35, reverb=0.25),
    Part(Instrument.HARP, harp, level=-6, pan=0.4, reverb=0.5),
    Part(Instrument.SLOW_STRINGS, strings, level=-11, pan=-0.3, reverb=0.7, legato=0.98),
    Part(Instrument.UPRIGHT_BASS, bass, level=-3, reverb=0.05),
    Part(Instrument.DRUMS, shaker, level=-25, pan=0.3, reverb=0.2),
    Part(Instrument.DRUMS, blocks, level=-19, pan=-0.35),
]

save_music("town", perform(PARTS, TEMPO, SWING, seconds=END * BEATS_PER_BAR * 60 / TEMPO))
