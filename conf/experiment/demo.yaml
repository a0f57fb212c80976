# @package _global_
# A run of under a minute on the data that ships with the package.
# Run with: text2sql benchmark experiment=demo 'encoders=[none,rat]'
defaults:
  - override /data: demo

width: 128
train:
  epochs: 4
  batch_size: 8
