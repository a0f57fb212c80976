# @package _global_
# One model for English and Chinese questions and follow-ups.
# Run with: text2sql train experiment=bundle
defaults:
  - override /lm: multilingual_minilm
  - override /decoder: editing

width: 320
lm:
  drop_pieces: 0.08
encoder:
  relations: [position, schema, name_link, value_link, turns, semantic_link]
data:
  train: [spider, "spider:others", spider_syn, cspider, sparc, cosql, everyday, "everyday:chinese"]
train:
  max_steps: 4000
  batch_size: 128
  weight_decay: 0.05
  lm_rate: 3e-4
  label_smoothing: 0.02
  sampling: {distractors: 6, keep_columns: 0.8, hide_links: 0.15, raw_names: 0.3}
