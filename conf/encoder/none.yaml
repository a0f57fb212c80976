# No graph layers: the language model feeds the decoder.
name: none
relations: []
losses: {pruning: 0.5}
