# SPDX-License-Identifier: Apache-2.0
"""The images of the test firmware.

A microcontroller's flash cannot hold every suite, so each suite names the image that it is in.
"""

MAIN = "main"  # what tests/firmware builds unless it is asked for another
STANDARD = "standard"
BLS12_381 = "bls12-381"
RESEARCH = "research"
ETAT97 = "etat97"
KEYS = "keys"

# On these boards the main image holds every suite.
ROOM_FOR_EVERYTHING = ("host", "pxa270")
