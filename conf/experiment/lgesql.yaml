# @package _global_
# LGESQL with ELECTRA-large (Cao et al., 2021). It needs a GPU.
# Run with: text2sql train experiment=lgesql
defaults:
  - override /lm: bert
  - override /decoder: onlstm
  - override /encoder: lgesql

width: 512
lm:
  name: google/electra-large-discriminator
  freeze_embeddings: false
  window: 512
encoder:
  layers: 8
  heads: 8
  dropout: 0.2
  losses: {pruning: 1.0}
decoder: {hidden: 512, dropout: 0.2}
train:
  epochs: 200
  batch_size: 20
  optimiser: adamw
  rate: 1e-4
  lm_rate: 1e-4
  layer_decay: 0.8
  weight_decay: 0.1
  warmup: 0.1
  decay: 0.9
  clip: 5.0
  label_smoothing: 0.0
  sampling: {distractors: null, keep_columns: 1.0, hide_links: 0.0, raw_names: 0.0}
