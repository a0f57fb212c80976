defaults: [lstm, _self_]
name: onlstm
