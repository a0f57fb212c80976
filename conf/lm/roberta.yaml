defaults: [minilm, _self_]
name: FacebookAI/roberta-base
