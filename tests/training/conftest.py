import pytest


@pytest.fixture(scope="session")
def tiny(small_lm, tmp_path_factory):
    """Overrides for a model with a narrow, untrained language model, whose steps and saves are quick."""
    from transformers import AutoConfig, AutoModel, AutoTokenizer

    folder = tmp_path_factory.mktemp("tiny_lm")
    sizes = {"hidden_size": 24, "intermediate_size": 24, "num_attention_heads": 2}
    config = AutoConfig.from_pretrained(small_lm, num_hidden_layers=2, **sizes)
    AutoModel.from_config(config).save_pretrained(folder)
    AutoTokenizer.from_pretrained(small_lm).save_pretrained(folder)
    return [
        f"lm.name={folder}",
        "width=32",
        "encoder.layers=1",
        "decoder.layers=1",
        "data=demo",
        "train.batch_size=4",
        "device=cpu",
        "precision=float32",
    ]
