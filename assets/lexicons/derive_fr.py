#!/usr/bin/env python3
"""Prints fr.txt from the index.json of npm's an-array-of-french-words, without plurals and conjugated forms."""

import json
import re
import sys
from pathlib import Path

FUTURE = "ai as a ons ez ont ais ait ions iez aient"
PRESENT = "e es ent ons ez ais ait ions iez aient ant"
PAST = "ai as a âmes âtes èrent asse asses ât assions assiez assent és ée ées"
PAST_I = "is it îmes îtes irent isse isses ît issions issiez issent ie ies"


def conjugated(verb: str) -> set[str]:
    """The forms that a regular verb would have. Those that are nouns as well, such as porte, are left out."""
    stem, ending = verb[:-2], verb[-2:]
    stems = {stem, stem + "e", stem[:-1] + "ç", stem + stem[-1], re.sub("[eé](?=[^eé]+$)", "è", stem)}
    future = {verb.removesuffix("e") + end for end in FUTURE.split()}
    if ending == "er":
        future |= {each + "er" + end for each in stems | {stem[:-1] + "i"} for end in FUTURE.split()}
        return future | {each + end for each in stems for end in f"{PRESENT} {PAST}".split()[1:]}
    endings = PRESENT.split()[1:] + PAST_I.split() + ["iss" + end for end in PRESENT.split()]
    return future | {stem + end for end in endings}


def main() -> None:
    words = set(json.loads(Path(sys.argv[1]).read_text()))
    verbs = [word for word in words if len(word) > 4 and word.endswith(("er", "ir", "re"))]
    verbs = [verb for verb in verbs if verb.removesuffix("e") + "ions" in words]
    forms = {form for verb in verbs for form in conjugated(verb) if len(form) > 6}
    plurals = {word + "s" for word in words if len(word) > 3}
    kept = (word for word in words - forms - plurals if re.fullmatch("[a-zàâæçéèêëîïôœùûüÿ]{2,14}", word))
    print("\n".join(sorted(kept, key=str.encode)))


if __name__ == "__main__":
    main()
