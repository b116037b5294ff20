"""The readable rules of Kokagne 357: the reference that the engine is held to."""
