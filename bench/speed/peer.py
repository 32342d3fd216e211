"""Times OpenMed on span JSONL: `peer.py describe`, or `peer.py CALL ROWS LEXICON LANGUAGE`."""

import json
import sys
import time
from importlib.metadata import version

from openmed.training.synthetic import translation_augment as augment

try:
    from openmed.training.languages.translation_guard import guard_round_trip_examples
except ImportError:
    guard_round_trip_examples = None


def describe():
    lexicon = augment.DictionaryTranslator().lexicon
    return {
        "version": version("openmed"),
        "hasGuard": guard_round_trip_examples is not None,
        "lexicon": {">".join(pair): entries for pair, entries in lexicon.items()},
    }


def measure(call, rows_path, lexicon_path, language):
    with open(rows_path, encoding="utf-8") as file:
        rows = [json.loads(line) for line in file]
    with open(lexicon_path, encoding="utf-8") as file:
        lexicon = {
            tuple(pair.split(">")): tuple(map(tuple, entries))
            for pair, entries in json.load(file).items()
        }
    translator = augment.DictionaryTranslator(lexicon=lexicon)
    started = time.process_time()
    if call == "guard":
        guard_round_trip_examples(rows, translator=translator, pivot_language=language)
    else:
        augment.augment_span_annotated_examples(
            rows,
            translator=translator,
            target_languages=[language],
            include_translations=call == "both",
        )
    return {"cpuMs": 1000 * (time.process_time() - started)}


print(json.dumps(describe() if sys.argv[1] == "describe" else measure(*sys.argv[1:])))
