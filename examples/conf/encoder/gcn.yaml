# Run with: text2sql train data=demo 'plugins=[examples/gcn.py]' encoder=gcn
name: gcn
relations: [position, schema, name_link, value_link]
losses: {pruning: 0.5}
layers: 3
