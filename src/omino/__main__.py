"""``python -m omino`` is the command ``omino``."""

from omino.cli import main

if __name__ == "__main__":
    main()
