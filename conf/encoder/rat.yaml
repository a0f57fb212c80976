# Run with: text2sql train encoder=rat
# RAT-SQL's own options: encoder.losses.alignment=1 decoder.pointer=alignment
name: rat
relations: [position, schema, name_link, value_link, turns]
losses: {pruning: 0.5, alignment: 0.0, decoupling: 0.0}
layers: 4
heads: 8
dropout: 0.1
