name: lstm
hidden: 512
heads: 8
dropout: 0.1
pointer: direct  # or alignment, as in RAT-SQL
