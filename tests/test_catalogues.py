"""The catalogues agree with each other and with the code, and one more file adds a language."""

import ast
import json
import pickle
import re
import subprocess
from string import Formatter

import pytest
import yaml

from stribe import IllegalMoveError, Position
from stribe.connect4.coach.reasons import Code
from stribe.connect4.variants.powerup import POWERS
from stribe.language import CATALOGUES, in_language
from stribe.partners.rules.board import COLOURS
from stribe_service.schemas.problem import CODES
from tests.support.games import ROOT
from tests.support.languages import with_shouting
from tests.support.server import STRIBE, clean_environment, running

ENGLISH = CATALOGUES["en"]
ENGINE = ROOT / "engine" / "stribe"
FILES = sorted((ENGINE / "catalogues").iterdir())


def placeholders(text):
    return {part[1:] for part in Formatter().parse(text) if part[1] is not None}


def strings_in(*paths):
    nodes = [node for path in paths for node in ast.walk(ast.parse(path.read_text()))]
    return {n.value for n in nodes if isinstance(n, ast.Constant) and isinstance(n.value, str)}


def keys_under(prefix):
    return {key.removeprefix(prefix) for key in ENGLISH if key.startswith(prefix)}


@pytest.mark.parametrize("path", FILES, ids=lambda path: path.name)
def test_a_catalogue_has_the_keys_and_placeholders_of_english(path):
    assert re.fullmatch(r"[a-z]{2,3}(-[a-z0-9]+)*\.json", path.name)
    pairs = json.loads(path.read_bytes(), object_pairs_hook=list)
    assert sorted(key for key, _ in pairs) == sorted(ENGLISH)
    assert [k for k, text in pairs if placeholders(text) != placeholders(ENGLISH[k])] == []
    assert all(text.strip() for _, text in pairs)
    if path.stem != "en":
        assert [k for k, text in pairs if text == ENGLISH[k] and text.count(" ") > 2] == []


def test_the_engine_uses_every_key_and_names_no_other():
    written = strings_in(*ENGINE.rglob("*.py"))
    coach = strings_in(*(ENGINE / "connect4" / "coach").glob("*.py"))
    coach |= {f"{outcome} with neighbours" for outcome in ("win", "draw")}
    steps = strings_in(ENGINE / "connect4" / "variants" / "narration.py") | {*POWERS, "p", "q"}
    told = ["entered", "bounced", "captured", "repelled"]
    computed = {
        "colour.": COLOURS,
        "partners.adjective.": COLOURS,
        "power.": POWERS,
        "partners.card.": ["number", *"1TQKHSX"],
        "partners.move.": [*told, "play", "give", "fold", "forward", "back", "swap"],
        "partners.past.": [*told, "play", "give", "fold", "forward", "back", "swap"],
        "variant.reason.": ["wins_now", "forced_win", "forced_loss"],
        "variant.move.": keys_under("variant.move.") & steps,
        "variant.past.": keys_under("variant.move."),
        "problem.": keys_under("problem.") & {*CODES},
        "player.": [*ENGLISH, *CODES],
        "reason.": [*(f"{code}.{variant}" for code in Code for variant in coach), *Code],
    }
    used = written | {prefix + name for prefix, names in computed.items() for name in names}
    # The next test has the page's keys, and tests/partners/test_reasons.py the reasons of Partners.
    own = {key for key in ENGLISH if not key.startswith(("page.", "partners.reason."))}
    assert own - used == {"language"}
    assert keys_under("variant.past.") == keys_under("variant.move.")
    assert {key.partition(".")[0] for key in keys_under("reason.")} == set(Code)
    key_like = re.compile(r"(error|rule|list|subject|partners\.move)\..*\w")
    assert set(filter(key_like.fullmatch, written)) - own == set()


def test_every_message_is_given_the_values_that_its_sentence_names():
    nodes = [n for path in ENGINE.rglob("*.py") for n in ast.walk(ast.parse(path.read_text()))]
    calls = [n for n in nodes if isinstance(n, ast.Call) and ast.unparse(n.func) == "Message"]
    literal = [call for call in calls if isinstance(call.args[0], ast.Constant)]
    assert len(literal) > 50
    for call in literal:
        names = {name for name, *_ in placeholders(ENGLISH[call.args[0].value])}
        assert {each.arg for each in call.keywords} == names, ast.unparse(call)


def test_a_sentence_for_players_has_only_the_values_of_its_error():
    for key in keys_under("player."):
        assert placeholders(ENGLISH[f"player.{key}"]) <= placeholders(ENGLISH.get(key, "")), key


def test_the_page_uses_every_key_and_names_no_other():
    folder = ROOT / "service" / "stribe_service" / "static" / "explorer"
    text = "".join(p.read_text() for p in folder.glob("*/*.js") if p.parent.name != "vendor")
    games = ["connect4", "five-in-a-row", "popout", "pop10", "powerup"]
    used = {*re.findall(r'"([\w-]+)"', text), *games, *POWERS, "popoutDo", "powerupDo"}
    used |= {f"{game}Rules" for game in games} | {f"{power}Does" for power in POWERS}
    used |= {f"card{card}" for card in "1478KHS"} | {"inaccuracy", "mistake", "blunder"}
    used |= {f"{kind}Shown" for kind in ("bestPlay", "refutation", "betterMove", "trial")}
    assert keys_under("page.") - used == set()
    assert set(re.findall(r'\bsay\("([^"]+)"', text)) - keys_under("page.") == set()


def test_an_error_keeps_its_translations_between_processes():
    with pytest.raises(IllegalMoveError) as caught:
        Position.parse("1111111")
    copy = pickle.loads(pickle.dumps(caught.value))
    assert (str(copy), copy.move_number) == (str(caught.value), 7)
    assert in_language(copy, "da").startswith("Træk 7 er i kolonne 1, som er fuld.")


def test_one_more_file_adds_a_language(tmp_path):
    variables = with_shouting(tmp_path)
    with running("--threads=1", "--table-mb=8", variables=variables) as server:
        schemas = yaml.safe_load(server.get("/openapi.yaml").text)["components"]["schemas"]
        assert schemas["HintQuestion"]["properties"]["lang"]["enum"] == sorted([*CATALOGUES, "xx"])
        for path, position in [
            ("/v1/hint", "121212"),
            ("/v1/popout/hint", "121212"),
            ("/v1/partners/hint", "12-5-h-h_r_H"),
        ]:
            answer = server.get(path, position=position, lang="xx").json()
            assert answer["reasons"]
            assert all(reason["text"].isupper() for reason in answer["reasons"]), path
        detail = server.get("/v1/position", position="1212121 2", lang="xx").json()["detail"]
        assert detail.startswith("MOVE 1 IS 1212121, WHICH IS NOT A COLUMN OF 7x6.")

    def output_of(*arguments):
        environment = clean_environment(**variables)
        return subprocess.check_output([STRIBE, *arguments], env=environment, text=True)

    assert re.search(r"\bxx\b", output_of("hint", "--help"))
    assert "THIS COMPLETES" in output_of("hint", "121212", "--lang=xx", "--table-mb=8")
