"""Text in the style of a rulebook, as it comes out of a PDF. It was written for these tests."""

TIDEWARDEN = """TIDEWARDEN
Tidewardens keep the drowned decks of old hulks, and
know which doors must never be opened. They are pa-
tient, and they are seldom dry.
GRT: maxMOV + maxWIL
Class powers
1. Brine lash (standard)
Burn 3 GRT and roll COM/attack; a whip of salt water
inﬂicts dCOM +2 damage, with the tag bleed 1.
2. Sea legs (permanent)
You have advantage on MOV/climb checks. You gain +1
to MOV/dodge.
41
3. Undertow (standard)
Burn 4 GRT. Your target must make a 7+ WIL/resist world
check or suffer 2d6 damage. If they are swimming, you
gain +2 to COM/attack.
4. Second breath (free)
Once per day, you regain d8 + your level HEA.
5. Read the swell (free) – Burn 2 GRT; you gain +d4 to your next
WIL/perceive check.
"""
