# @package _global_
# RAT-SQL with BERT-large (Wang et al., 2020). It needs a GPU.
# Run with: text2sql train experiment=ratsql
defaults:
  - override /lm: bert
  - override /decoder: lstm
  - override /encoder: rat

width: 1024
lm:
  name: google-bert/bert-large-uncased-whole-word-masking
  freeze_embeddings: false
  window: 512
encoder:
  layers: 8
  heads: 8
  dropout: 0.1
  losses: {pruning: 0.0, alignment: 1.0}
decoder: {hidden: 512, dropout: 0.21, pointer: alignment}
train:
  max_steps: 81000
  batch_size: 24
  optimiser: adamw
  rate: 7.44e-4
  lm_rate: 3e-6
  weight_decay: 0.0
  warmup: 0.125
  decay: 0.875  # in a line; the paper's is a square root
  label_smoothing: 0.0
  sampling: {distractors: null, keep_columns: 1.0, hide_links: 0.0, raw_names: 0.0}
