"""Small positions for the tests of the shell."""

LINES = ["12 34 56", "23 05 44", "25 13 60", "36 45 22", "01 46 15", "26 35 14"]

#: Seat 0 can play a1-a2 and then a2-a3. Seat 1 can play a6-a5.
OPENING = {"game": "kuixomino", "lines": LINES, "pawns": [["a1", "c1", "d1"], ["a6", "c6", "f6"]]}

#: Seat 0 wins by b6-out.
LAST_PAWN = {**OPENING, "pawns": [["b6"], ["a2", "c6", "f6"]], "exited": [2, 0]}

#: Seat 0 may exit from b6 and take a bonus, or lose a duel on a3. A stall is near.
EVENTFUL = {
    "game": "kuixomino",
    "options": {"exit_bonus": True, "mobile_column": True, "pawns_to_win": 2},
    "lines": LINES,
    "reserve": ["00", "02", "03", "04", "11", "16", "24", "33", "55", "66"],
    "pawns": [["a2", "b6", "c1"], ["b3", "c6", "f6"]],
    "best": [17, 17],
    "quiet": 50,
}

#: Seat 0 can play RRYB@0,1, which earns nothing.
FEW_TILES = {
    "game": "kokagne",
    "table": ["RRYG@0,0"],
    "hands": [["BBGP", "BYRR"], ["BYPP", "GGRY"], ["BBRY", "BGYY"]],
    "reserves": [["PRYY"], ["GGBP"], []],
}
