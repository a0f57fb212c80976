defaults: [minilm, _self_]
name: google-bert/bert-base-multilingual-cased
