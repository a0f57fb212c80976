# @package _global_
# R²SQL with BERT-base on SParC (Hui et al., 2021). It needs a GPU.
# Run with: text2sql train experiment=r2sql
defaults:
  - override /lm: bert
  - override /decoder: editing
  - override /data: sparc
  - override /encoder: r2sql

width: 300
lm:
  freeze_embeddings: false
  window: 512
encoder:
  relations: [position, schema, name_link, turns]  # it has no value linking
  losses: {pruning: 0.0}
  layers: 1
  heads: 30
  dropout: 0.5
  decay_rate: 0.98
decoder: {layers: 2, heads: 10, dropout: 0.5, drop_previous: 0.0}
train:
  # The paper stops early on dev, and lowers its rate when the dev loss rises. Here the rate falls
  # in a line, and the best epoch is chosen on held-out training databases.
  epochs: 50
  select: held_out
  batch_size: 3  # about one dialogue
  optimiser: adamw
  rate: 1e-3
  lm_rate: 1e-5
  weight_decay: 0.0
  warmup: 0.0
  decay: 1.0
  clip: 10.0
  label_smoothing: 0.0
  sampling: {distractors: null, keep_columns: 1.0, hide_links: 0.0, raw_names: 0.0}
