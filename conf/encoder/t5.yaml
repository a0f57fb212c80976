# @package _global_
# Run with: text2sql train encoder=t5
defaults:
  - override /lm: t5
  - override /decoder: null

model: t5
encoder: {name: t5, relations: [], losses: {}}
decoder:
  name: t5
  max_pieces: 320  # of one query
train:
  epochs: 20
  optimiser: adamw
  lm_rate: 1e-3
  weight_decay: 0.0
