# @package _global_
# The bundled model's recipe with an English language model and no Chinese questions.
# Run with: text2sql train experiment=bundle_english
defaults:
  - bundle
  - override /lm: minilm_l12
  - _self_

data:
  train: [spider, "spider:others", spider_syn, sparc, cosql, everyday, reworded]
