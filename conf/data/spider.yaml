name: spider
split: dev  # the one that is predicted and scored
train: ["${data.name}"]  # datasets to train on; NAME:SPLIT takes another split than train
