"""Where the sources and the build are, and running the tools that check them."""
import os
import subprocess
from pathlib import Path

APP_ID = 'org.waylay.Waylay'
SOURCE = Path(os.environ['WAYLAY_SOURCE_DIR'])
BUILD = Path(os.environ['WAYLAY_BUILD_DIR'])
LANGUAGES = (SOURCE / 'po/LINGUAS').read_text().split()


def run(*command, status=0, cwd=SOURCE, **env):
    """Returns all that a command prints, in English, having checked its exit status."""
    done = subprocess.run(command, cwd=cwd, stdout=subprocess.PIPE, stderr=subprocess.STDOUT,
                          encoding='utf-8', check=False,
                          env={**os.environ, 'LC_ALL': 'C.UTF-8', 'LANGUAGE': '', **env})
    if status not in (None, done.returncode):
        raise AssertionError(f'{command} exited with {done.returncode}:\n{done.stdout}')
    return done.stdout
