"""The readable rules of Kuixomino: the reference that the engine is held to."""
