defaults: [transformer, _self_]
name: editing
drop_previous: 0.2  # share of training examples shown without the previous query
