#!/bin/sh
# Has the Windows client draw Echo Starcore in both languages, for a person to look at.
set -eu
. "$(dirname "$0")/environment.sh"
for language in en zh; do
    windows_python -m starcore screenshot --lang $language --out "Z:$windows/game-$language.png"
done
echo "Look at $windows/game-en.png and game-zh.png."
