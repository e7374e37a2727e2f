# Sourced in the checkout's root. Afterwards `windows_python` is Python for Windows.
windows=${STARCORE_WINDOWS:-$PWD/build/windows}
python=$windows/python/python.exe
mkdir -p "$windows"
export WINEPREFIX="$windows/prefix" WINEDEBUG=-all LC_ALL=C.UTF-8
# No Mono, no Gecko and no debugger's dialog; and Microsoft's C library, which comes with Python, before Wine's.
export WINEDLLOVERRIDES="mscoree,mshtml,winedbg.exe=;ucrtbase=n,b"
export WINEPATH="Z:$windows/python;Z:$windows/python/Library/bin"

# Windows programs want handles of their own kind, which Wine makes of pipes but not of every file.
windows_python() {
    { true | wine "$python" "$@" 2>&1 && status=0 || status=$?; echo $status >"$windows/status"; } | cat
    return "$(cat "$windows/status")"
}
