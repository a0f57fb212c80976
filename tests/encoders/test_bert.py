import subprocess
import sys

import pytest
import torch
from transformers import AutoModel

from text2sql.encoders.bert import Bert
from text2sql.model.pretrained import load_encoder, set_dropout


@pytest.mark.parametrize("training", [True, False])
@pytest.mark.parametrize("with_segments", [True, False])
def test_states_and_gradients_equal_those_of_transformers(small_lm, with_segments, training):
    ours = load_encoder(str(small_lm), None).train(training)
    set_dropout(ours, 0.0)
    theirs = AutoModel.from_pretrained(small_lm, add_pooling_layer=False).eval()
    assert isinstance(ours, Bert)
    random = torch.Generator().manual_seed(0)
    ids = torch.randint(1000, 20000, (3, 17), generator=random)
    mask = torch.arange(17) < torch.tensor([[17], [9], [2]])
    segments = (torch.arange(17) > 5).long().expand(3, -1) if with_segments else None
    weights = torch.randn(3, 17, ours.config.hidden_size, generator=random) * mask[..., None]
    states = ours(ours.get_input_embeddings()(ids), mask[:, None, None], segments)[0]
    expected = theirs(ids, attention_mask=mask, token_type_ids=segments)[0]
    torch.testing.assert_close(states[mask], expected[mask], atol=1e-4, rtol=1e-4)
    for each in (states, expected):
        (each * weights).sum().backward()
    gradients = [{n: p.grad for n, p in lm.named_parameters()} for lm in (ours, theirs)]
    torch.testing.assert_close(*gradients, atol=1e-3, rtol=1e-3)


def test_a_variant_of_bert_stays_with_transformers(small_lm, tmp_path):
    AutoModel.from_pretrained(small_lm, hidden_act="relu").save_pretrained(tmp_path)
    assert not isinstance(load_encoder(str(tmp_path), None), Bert)
    assert not isinstance(load_encoder("unused", tmp_path), Bert)


def test_asking_the_bundled_model_does_not_import_transformers(pets_path):
    program = (
        "import sys; from text2sql import Parser;"
        "Parser.load().ask('How many pets?', sys.argv[1]); print('transformers' in sys.modules)"
    )
    for _ in range(2):  # the first may have to download
        done = subprocess.run([sys.executable, "-c", program, pets_path], capture_output=True)
        if done.stdout.split() == [b"False"]:
            return
    pytest.fail(done.stderr.decode() or "Transformers was imported.")
