#!/bin/sh
# Put conda-forge's Python for Windows in the folder $1, with a script bin/python that runs a
# virtual environment of it under Wine. This needs Wine, MinGW's linker and micromamba.
set -eu
command -v wine > /dev/null && command -v x86_64-w64-mingw32-ld > /dev/null ||
    { echo "First run: apt-get install wine wine64 binutils-mingw-w64-x86-64" >&2; exit 1; }
mkdir -p "$1/bin"
cd "$1"

# Wine 8 lacks a call that Python 3.12 makes.
micromamba create --quiet --yes --prefix "$PWD/python" --platform win-64 --channel conda-forge python=3.11

# Wine's own C library lacks functions that NumPy needs, so programs get the one that Python brings.
# That one cannot write to a file that Linux opened, hence the pipe.
cat > bin/wine <<END
#!/bin/bash
set -o pipefail
export WINEPREFIX="$PWD/wine" WINEDEBUG=-all WINEDLLOVERRIDES='ucrtbase=n,b;mscoree,mshtml='
wine "\$@" 2>&1 | cat
END
cat > bin/python <<END
#!/bin/sh
exec "$PWD/bin/wine" "$PWD/venv/Scripts/python.exe" "\$@"
END
chmod +x bin/wine bin/python
bin/wine winecfg -v win10
bin/wine python/python.exe -m venv venv

# Extensions written in Rust get random bytes from a library that Wine 8 lacks.
printf 'EXPORTS\nProcessPrng = advapi32.SystemFunction036\n' > random.def
x86_64-w64-mingw32-ld --shared --entry 0 random.def -o wine/drive_c/windows/system32/bcryptprimitives.dll
