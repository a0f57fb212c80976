# Changes to the default recipe, to compare on held-out databases. See docs/results.md.
default:
slower: train.rate=1e-3
faster_lm: train.lm_rate=4e-4 train.layer_decay=0.85
muon_on_lm: train.optimiser=muon_all
frozen_layers: train.frozen_layers=2
larger_batch: train.batch_size=64
more_schema: train.sampling.distractors=6 train.sampling.keep_columns=0.8
regularised:
  - lm.drop_pieces=0.08
  - train.label_smoothing=0.02
  - train.weight_decay=0.05
  - train.sampling.hide_links=0.15
