# Run with: text2sql train encoder=lgesql
defaults: [rat, _self_]
name: lgesql
mode: msde  # or mmc
