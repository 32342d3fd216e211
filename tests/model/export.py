"""Writes a model folder in the layout of Xenova/opus-mt-*: ONNX by optimum, then int8.

    export.py NAME_OR_FOLDER OUT     a Marian or T5 model from the hub or from disk
    export.py --random TEXT OUT      opus-mt's exact shape with generated weights; pieces learnt from TEXT
"""

import json
import random
import shutil
import sys
import tempfile
from pathlib import Path

import sentencepiece
import torch
from onnxruntime.quantization import QuantType, quantize_dynamic
from optimum.exporters.onnx import main_export
from transformers import AutoTokenizer, MarianConfig, MarianMTModel, MarianTokenizer

SIDE_PIECES = 32000
PAD = 65000


def scores_of(model):
    return {model.id_to_piece(i): model.get_score(i) for i in range(model.get_piece_size())}


def write_marian_tokenizer(tokenizer, out):
    """Marian has no tokenizer.json. This one has the published files' quirks: no charsmap, a wrong unk_id."""
    source, target = scores_of(tokenizer.spm_source), scores_of(tokenizer.spm_target)
    special, end = tokenizer.all_special_tokens, tokenizer.eos_token
    space = {"type": "Metaspace", "replacement": "\u2581", "add_prefix_space": True}
    vocabulary = [
        [piece, 0.0 if piece in special else max(source.get(piece, -100), target.get(piece, -100))]
        for piece in tokenizer.encoder
    ]
    description = {
        "added_tokens": [{"id": tokenizer.encoder[t], "content": t, "special": True} for t in special],
        "normalizer": {"type": "Precompiled", "precompiled_charsmap": None},
        "pre_tokenizer": {"type": "Sequence", "pretokenizers": [{"type": "WhitespaceSplit"}, space]},
        "post_processor": {
            "type": "TemplateProcessing",
            "single": [{"Sequence": {"id": "A", "type_id": 0}}, {"SpecialToken": {"id": end, "type_id": 0}}],
        },
        "decoder": space,
        "model": {"type": "Unigram", "unk_id": 2, "vocab": vocabulary},
    }
    (out / "tokenizer.json").write_text(json.dumps(description))


def invent_piece(taken):
    while True:
        piece = "\u2581" + "".join(random.choices("bcdfghjklmnpqrstvwxz", k=7))
        if piece not in taken:
            return piece


def add_copying_path(model):
    """One attention layer copies the source, so that every decoder stops by itself after the same work."""
    place = [*range(32), *range(256, 288)]
    for layer in [*model.encoder.layers, *model.decoder.layers]:
        for name, weight in layer.named_parameters():
            if name.endswith(("out_proj.weight", "fc2.weight", "q_proj.weight", "k_proj.weight")):
                weight.mul_(0.1)
    model.shared.weight[:, [*place, 255]] = 0
    model.shared.weight.mul_(1.3 / model.shared.weight.norm(dim=1, keepdim=True).clamp(min=1e-6))
    attention, identity = model.decoder.layers[0].encoder_attn, torch.eye(512)
    # Dimension 255 is the slowest sine, about zero, so taking it away undoes the layer norm's shift.
    position = (identity[place] - identity[255]).repeat(8, 1) * 6
    attention.q_proj.weight.add_(position)
    attention.k_proj.weight.add_(position)
    attention.v_proj.weight.add_(identity * 3)
    attention.out_proj.weight.add_(identity * 3)


def write_random_marian(text, folder):
    from sentencepiece import sentencepiece_model_pb2

    random.seed(0)
    torch.manual_seed(0)
    sentencepiece.SentencePieceTrainer.train(
        input=text, model_prefix=str(folder / "learnt"), vocab_size=SIDE_PIECES // 2,
        hard_vocab_limit=False, character_coverage=1.0, minloglevel=2,
    )
    pieces = dict.fromkeys(["</s>", "<unk>"])
    for side in ("source", "target"):
        model = sentencepiece_model_pb2.ModelProto.FromString((folder / "learnt.model").read_bytes())
        pieces.update(dict.fromkeys(entry.piece for entry in model.pieces[3:]))
        while len(model.pieces) < SIDE_PIECES:
            pieces[model.pieces.add(piece=invent_piece(pieces), score=-20).piece] = None
        (folder / f"{side}.spm").write_bytes(model.SerializeToString())
    while len(pieces) < PAD:
        pieces[invent_piece(pieces)] = None
    (folder / "vocab.json").write_text(json.dumps({p: i for i, p in enumerate([*pieces, "<pad>"])}))
    files = [str(folder / name) for name in ("source.spm", "target.spm", "vocab.json")]
    MarianTokenizer(*files).save_pretrained(folder)

    model = MarianMTModel(MarianConfig(
        vocab_size=PAD + 1, d_model=512, encoder_layers=6, decoder_layers=6,
        encoder_attention_heads=8, decoder_attention_heads=8, encoder_ffn_dim=2048, decoder_ffn_dim=2048,
        activation_function="swish", scale_embedding=True, max_position_embeddings=512,
        pad_token_id=PAD, decoder_start_token_id=PAD, eos_token_id=0, forced_eos_token_id=0,
        bad_words_ids=[[PAD]], num_beams=4, max_length=512,
    ))
    with torch.no_grad():
        # Equal vectors would be merged by the exporter, which never happens to trained ones.
        for vector in [p for p in model.parameters() if p.dim() == 1] + [model.final_logits_bias]:
            vector.add_(torch.randn_like(vector) * 0.005)
        add_copying_path(model.model)
    model.save_pretrained(folder)


def export(name, out):
    with tempfile.TemporaryDirectory() as scratch:
        scratch = Path(scratch)
        main_export(name, output=scratch, task="text2text-generation-with-past", do_validation=False)
        (out / "onnx").mkdir(parents=True, exist_ok=True)
        for file in scratch.iterdir():
            if file.suffix in (".json", ".spm"):
                shutil.copy(file, out)
        tokenizer = AutoTokenizer.from_pretrained(name)
        if isinstance(tokenizer, MarianTokenizer):
            write_marian_tokenizer(tokenizer, out)
        for graph in ("encoder_model", "decoder_model_merged"):
            quantize_dynamic(
                scratch / f"{graph}.onnx", out / "onnx" / f"{graph}_quantized.onnx",
                weight_type=QuantType.QInt8, per_channel=True, reduce_range=True,
                optimize_model=False, extra_options={"EnableSubgraph": True},
            )


if sys.argv[1] == "--random":
    with tempfile.TemporaryDirectory() as generated:
        write_random_marian(sys.argv[2], Path(generated))
        export(generated, Path(sys.argv[3]))
else:
    export(sys.argv[1], Path(sys.argv[2]))
