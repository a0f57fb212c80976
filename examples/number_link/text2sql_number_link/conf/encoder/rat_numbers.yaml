# Run with: text2sql train encoder=rat_numbers
defaults: [rat, _self_]
relations: [position, schema, name_link, value_link, turns, number_link]
