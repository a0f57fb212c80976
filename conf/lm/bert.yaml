defaults: [minilm, _self_]
name: google-bert/bert-base-uncased
