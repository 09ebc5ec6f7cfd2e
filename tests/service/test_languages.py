"""A problem's detail follows `lang`, as does the one for players, and nothing else does."""

import re

import pytest

from stribe.language import CATALOGUES

FLOATING = "......./......./......./......./.x...../o.x.o.x"
CASES = [
    ("position", {"position": "1111111"}, "Træk 7 er i kolonne 1, som er fuld."),
    ("solve", {"position": "48"}, "Træk 2 er uden for brættet: 7x6 har kolonnerne 1 til 7"),
    ("analysis", {"position": "12121212"}, "Træk 8 kommer efter slutningen: rød vandt i træk 7."),
    ("hint", {"position": "4{"}, "Stillingen har '{' som tegn nummer 2."),
    ("review", {"position": "303"}, "Træk 2 er 0, men kolonnerne på 7x6 er 1 til 7. Hvis dine"),
    ("puzzle/check", {"position": "1,,2"}, "Træk 2 mangler"),
    ("position", {"position": FLOATING}, "Brikken i kolonne 2, række 2 svæver"),
    ("position", {"position": "[1, [2]"}, "Stillingen kan ikke læses. Årsagen, på engelsk: The"),
    ("position", {"position": "4" * 5000}, "Det indtastede er for langt."),
    ("puzzle", {"board": "5x4"}, "Det bræt kan ikke bruges."),
    ("hint", {"position": "1212121"}, "Spillet er slut."),
    ("popout/position", {"position": "1A"}, "Træk 2 er ulovligt: der skal tages en gul brik ud"),
    ("powerup/hint", {"position": "v1"}, "Træk 1 er ulovligt: en ambolt skal have brikker"),
    ("popout/position", {"position": "1z"}, "Træk 2 kan ikke læses ved 'z'."),
    ("popout/position", {"position": "1q"}, "Træk 2 er ulovligt: uafgjort kan kun erklæres"),
    ("popout/position", {"position": "r-y--", "board": "7x6"}, "Stillingen har 4 kolonner"),
    ("pop10/position", {"position": "r-y-----", "to_move": "red"}, "Brættet har 1 røde og 1 gule"),
    ("shots/position", {"position": "r9"}, "Træk 1 er ulovligt: 7x6 har ingen kolonne 9."),
    ("partners/position", {"position": "15-1-h-h_r"}, "M6 (landing): guls felt 1 er røds felt 15"),
    ("partners/deal", {"position": "60.60-h-h-h_r"}, "M7 (målzone): rød har to brikker på 60"),
    (
        "partners/position",
        {"position": "12-0-h-h_r_5H", "moves": "5-r12"},
        "Træk 1, '5-r12', er ulovligt: M5 (spærret start): guls startfelt er optaget",
    ),
]


@pytest.mark.parametrize(("route", "question", "danish"), CASES)
def test_the_detail_follows_lang(server, route, question, danish):
    english = server.get(f"/v1/{route}", **question).json()
    problems = {n: server.get(f"/v1/{route}", **question, lang=n).json() for n in CATALOGUES}
    assert problems["en"] == english
    assert problems["da"]["detail"].startswith(danish)
    assert (
        server.client.post(f"/v1/{route}", json=question | {"lang": "da"}).json() == problems["da"]
    )
    assert len({problem.pop("detail") for problem in problems.values()}) == len(CATALOGUES)
    assert len({each.pop("player_detail", n) for n, each in problems.items()}) == len(CATALOGUES)
    assert all(problem == problems["en"] for problem in problems.values())


@pytest.mark.parametrize(("route", "question", "_danish"), CASES)
def test_a_player_is_told_of_no_parameter_and_no_rule_number(server, route, question, _danish):
    problem = server.get(f"/v1/{route}", **question, lang="da").json()
    assert not re.search(r"[=_`]|\bM\d|engelsk", problem.get("player_detail", problem["detail"]))


def test_a_batch_reads_no_language_where_it_writes_no_sentence(server):
    table = "position,lang\n44,da\n45,de\n46,fr\n"
    answer = server.client.post("/v1/batch?what=position", content=table)
    assert answer.text.count('"status":"ongoing"') == 3


def test_a_batch_writes_its_errors_in_english(server):
    answer = server.client.post("/v1/batch?what=hint&lang=da", content="121212\n131313\n1111111\n")
    assert "Move 7 is in column 1, which is full." in answer.text
