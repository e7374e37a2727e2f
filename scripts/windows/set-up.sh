#!/bin/sh
# Puts a Windows Python, and a wheel of this checkout, into a Wine prefix. What is already there is kept.
set -eu
. "$(dirname "$0")/environment.sh"
uv=${UV:-.venv/bin/uv}

if [ ! -e "$windows/python/python.exe" ]; then
    command -v micromamba >/dev/null || { echo "micromamba is needed, to fetch Python for Windows." >&2; exit 1; }
    micromamba create -q -y -p "$windows/python" --platform win-64 --override-channels -c conda-forge python=3.12
fi
# Wine cannot answer its queries, and `platform` does without it.
rm -f "$windows/python/DLLs/_wmi.pyd"
# Wine 8 stops any program that calls this, and `shutil` does without it.
echo 'import _winapi; del _winapi.CopyFile2' >"$windows/python/Lib/site-packages/wine.pth"

if [ ! -e "$WINEPREFIX/.ready" ]; then
    # Wine's services keep a pipe open, so that its reader would wait for ever.
    { wineboot -i && winecfg -v win10; } >"$windows/wineboot.log" 2>&1 </dev/null
    system=$WINEPREFIX/drive_c/windows
    # Libraries written in Rust take their random numbers from this one, which Wine 8 lacks.
    if [ ! -e "$system/system32/bcryptprimitives.dll" ]; then
        printf 'EXPORTS\nProcessPrng = advapi32.SystemFunction036\n' >"$windows/random.def"
        x86_64-w64-mingw32-ld --shared -e 0 -o "$system/system32/bcryptprimitives.dll" "$windows/random.def"
    fi
    # Noto stands in for Microsoft's fonts. Its first face is Japanese; `dd` puts the third, Chinese, in that place.
    noto=/usr/share/fonts/opentype/noto/NotoSansCJK
    cp $noto-Regular.ttc "$system/Fonts/YuGothM.ttc"
    for pair in Regular:msyh Bold:msyhbd; do
        cp "$noto-${pair%:*}.ttc" "$system/Fonts/${pair#*:}.ttc"
        dd if="$noto-${pair%:*}.ttc" of="$system/Fonts/${pair#*:}.ttc" bs=4 skip=5 seek=3 count=1 conv=notrunc status=none
    done
    cp /usr/share/fonts/truetype/noto/NotoColorEmoji.ttf "$system/Fonts/seguiemj.ttf"
    touch "$WINEPREFIX/.ready"
fi

rm -rf "$windows/wheel"
"$uv" build -q --wheel --out-dir "$windows/wheel"
"$uv" pip install -q --target "$windows/python/Lib/site-packages" --python-version 3.12 \
    --python-platform x86_64-pc-windows-msvc --only-binary :all: --link-mode copy --reinstall-package echo-starcore \
    "$(ls "$windows"/wheel/*.whl)[bundle,video]" pytest hypothesis fonttools
