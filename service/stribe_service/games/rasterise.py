"""This program reads SVGs as lines of JSON, and writes each as a PNG after its length.

Its bundled font makes every machine agree.
"""

import json
import signal
import sys

import resvg_py
from font_source_sans_pro import SourceSansPro, SourceSansProBold

if __name__ == "__main__":
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Windows sends Ctrl-C to the whole console.
    for line in sys.stdin.buffer:
        png = resvg_py.svg_to_bytes(
            json.loads(line),
            skip_system_fonts=True,
            font_files=[SourceSansPro, SourceSansProBold],
            sans_serif_family="Source Sans Pro",
        )
        sys.stdout.buffer.write(len(png).to_bytes(4) + png)
        sys.stdout.buffer.flush()
