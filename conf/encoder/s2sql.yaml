# Run with: text2sql train encoder=s2sql
defaults: [lgesql, _self_]
name: s2sql
relations: [position, schema, name_link, value_link, turns, syntax]
losses: {decoupling: 0.01}
