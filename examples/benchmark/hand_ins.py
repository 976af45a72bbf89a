"""A made-up class's hand-ins for a homework, written as docs/homework.md describes them."""

import base64
import json
import random
import re
import zlib
from pathlib import Path
from typing import Any

RIGHT_SHARE = 0.75
EXPLANATIONS = [
    "Double it and add one.",
    "It gets bigger each time.",
    "The small ones move twice, and the big one once.",
]


def answer_to(field: dict[str, Any], chance: random.Random) -> str:
    """Mostly the key's answer. A game is one whose moves the key writes with arrows."""
    rule, is_right = field.get("rule", {}), chance.random() < RIGHT_SHARE
    if field["input"] == "explanation":
        return chance.choice(EXPLANATIONS)
    if field["input"] == "game":
        moves = "".join(re.findall("[A-C]", field["solution"]))
        return moves if is_right else moves[:2] + moves[1::-1] + moves
    answer = str(rule.get("answer", ""))
    return answer if is_right else str(int(answer) + 1) if answer.isdigit() and field["input"] == "number" else ""


def write_hand_ins(key: Path, count: int, folder: Path) -> None:
    data = key.read_text(encoding="utf-8").split('id="hanoi-homework-key">')[1].split("</script>")[0]
    homework, chance = json.loads(data)["homework"], random.Random(1)
    folder.mkdir(exist_ok=True)
    for pupil in range(count):
        version = homework["versions"][pupil % len(homework["versions"])]
        answers = {
            f"{number}.{place}": answer_to(field, chance)
            for number, question in enumerate(version["questions"], 1)
            for place, field in enumerate(homework["questions"][question]["fields"], 1)
        }
        name = version["name"] or f"Pupil {pupil + 1}"
        contents = {"name": name, "version": version["code"], "form": version["form"], "work": str(pupil)}
        payload = json.dumps({**contents, "time": "2027-01-05T16:00:00.000Z", "answers": answers}).encode()
        code = base64.b64encode(payload).decode().rstrip("=")
        (folder / f"{pupil}.txt").write_text(f"[hanoi-hand-in 1 {zlib.crc32(payload):08x}]\n{code}\n[end]\n")
