# @package _global_
# The bundled model's second stage: one pass over `reworded`, mixed with some of what it knows.
# Run with: text2sql train experiment=bundle_tuning init=models/bundle
defaults: [bundle, _self_]

data:
  train:
    [reworded, "reworded:chinese", spider*0.4, spider_syn*0.6, cspider*0.6, sparc*0.25, cosql*0.25,
     everyday*0.25, "everyday:chinese*0.25"]
train:
  max_steps: null
  epochs: 1
  batch_size: 48
  rate: 5e-4
  lm_rate: 8e-5
  decay: 0.9
  sampling: {distractors: 4, keep_columns: 0.7}
