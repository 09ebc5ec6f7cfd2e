"""Tests add a language to a copy of the engine, so that the checkout stays as it is."""

import json
import re
import shutil

from tests.support.games import ROOT


def with_shouting(folder):
    """Add the language `xx`, which is English in capitals. Return the variables that select it."""
    engine = shutil.copytree(ROOT / "engine" / "stribe", folder / "stribe")
    english = json.loads((engine / "catalogues" / "en.json").read_bytes())
    shouted = {
        key: re.sub(r"({\w+})|[^{]+", lambda found: found[1] or found[0].upper(), text)
        for key, text in english.items()
    }
    (engine / "catalogues" / "xx.json").write_text(json.dumps(shouted | {"language": "SHOUTING"}))
    return {"PYTHONPATH": f"{folder}:{ROOT / 'service'}"}
