#!/bin/sh
# Runs pytest with Python for Windows, under Wine. With no arguments, the tests in selection.txt.
set -eu
. "$(dirname "$0")/environment.sh"
[ $# -gt 0 ] || set -- $(grep -v '^#' "$(dirname "$0")/selection.txt")
windows_python -m pytest -q -p no:cacheprovider "$@"
