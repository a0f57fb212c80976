# @package _global_
# Run with: text2sql train experiment=reranker parser=runs/a
defaults:
  - override /decoder: null

model: reranker
encoder: {name: reranker}
decoder: {name: none}
parser: null  # the run whose beams it learns from
candidates:
  beam: 10
  margin: 20.0  # how far below the best a hypothesis may fall, in log-probability
  max_questions: null  # a random part of the training questions; null takes them all
train:
  epochs: 8
  batch_size: 32  # questions, each with one right and one wrong query
  optimiser: adamw
  rate: 1e-3
  lm_rate: 1e-4
predict:
  after_training: false  # it writes no SQL of its own
