# @package _global_
# S²SQL with ELECTRA-large (Hui et al., 2022), on LGESQL's sizes as in its code. It needs a GPU.
# Run with: text2sql train experiment=s2sql
defaults:
  - lgesql
  - override /encoder: s2sql

encoder:
  losses: {decoupling: 0.01}
