"""Trains one spaCy NER model on a job read from standard input, and prints its scores."""

import itertools
import json
import random
import sys

import spacy
from spacy.tokens import Doc
from spacy.training import Example
from spacy.util import filter_spans, fix_random_seed, minibatch

# As is usual for this corpus, its four kinds of disease mention are one label.
LABEL = "Disease"


def sentences_of(nlp, rows):
    """Cuts rows into training examples. A sentence never ends inside a span."""
    sentencizer = nlp.create_pipe("sentencizer")
    examples = []
    for row in rows:
        doc = sentencizer(nlp.make_doc(row["text"]))
        doc.ents = filter_spans(
            doc.char_span(start, end, LABEL, alignment_mode="expand") for start, end in row["spans"]
        )
        starts = [token.i for token in doc if token.is_sent_start and token.ent_iob_ != "I"]
        for start, end in zip(starts, [*starts[1:], len(doc)]):
            sentence = doc[start:end]
            offset = sentence.start_char
            spans = [(e.start_char - offset, e.end_char - offset, LABEL) for e in sentence.ents]
            words = Doc(
                nlp.vocab,
                words=[token.text for token in sentence],
                spaces=[bool(token.whitespace_) for token in sentence],
            )
            examples.append(Example.from_dict(words, {"entities": spans}))
    return examples


def epochs_of(examples, seed):
    shuffler = random.Random(seed)
    while True:
        yield from shuffler.sample(examples, len(examples))


def train(rows, recipe, seed):
    fix_random_seed(seed)
    nlp = spacy.blank("en")
    nlp.add_pipe("ner", config={"model": {"tok2vec": recipe["tok2vec"]}})
    examples = sentences_of(nlp, rows)
    optimizer = nlp.initialize(lambda: examples)
    batches = minibatch(epochs_of(examples, seed), recipe["sentencesPerUpdate"])
    for step, batch in enumerate(itertools.islice(batches, recipe["updates"])):
        # Falling to zero, so that the score does not hang on the last few batches.
        optimizer.learn_rate = recipe["learnRate"] * (1 - step / recipe["updates"])
        nlp.update(batch, sgd=optimizer, drop=recipe["dropout"])
    return nlp


def score(nlp, rows):
    """Exact character offsets, so a mention that the tokenizer cannot cut out counts as missed."""
    gold = {(at, *span) for at, row in enumerate(rows) for span in row["spans"]}
    docs = nlp.pipe(row["text"] for row in rows)
    found = {(at, e.start_char, e.end_char) for at, doc in enumerate(docs) for e in doc.ents}
    right = len(gold & found)
    return {
        "precision": 100 * right / max(len(found), 1),
        "recall": 100 * right / len(gold),
        "f1": 200 * right / (len(found) + len(gold)),
    }


if __name__ == "__main__":
    job = json.load(sys.stdin)
    print(json.dumps(score(train(job["train"], job["recipe"], job["seed"]), job["test"])))
