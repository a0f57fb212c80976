name: transformer
layers: 2
heads: 8
dropout: 0.1
pointer: direct  # or alignment, as in RAT-SQL
