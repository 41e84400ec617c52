"""`python -m bot.health`: the container's health check. It exits with 1 and says why if something is wrong."""

import sys
import time

from bot.settings import Settings
from bot.storage.health import trouble

if __name__ == "__main__":
    sys.exit(trouble(Settings().database.expanduser(), time.time()))
