# The budget: max_steps if set, else minutes if set, else epochs.
epochs: 4
max_steps: null
minutes: null

batch_size: 32  # in all, however many processes there are
max_pieces: null  # word pieces in one forward pass; lower it to save memory
workers: 0  # processes that prepare batches; 2 keeps a GPU busy
save_minutes: 3

optimiser: muon  # on the new weight matrices, with AdamW on the rest; muon_all takes the lm's too; or adamw
rate: 2e-3
lm_rate: 2e-4
layer_decay: 1.0  # each lower layer of the lm learns at this share of the rate above
frozen_layers: 0  # the lowest layers of the lm that are not trained
weight_decay: 0.01
warmup: 0.06  # share of the steps
decay: 0.7  # share of the steps
clip: 5.0
label_smoothing: 0.0

sampling:
  distractors: 3  # most unneeded tables in an example; null keeps them all
  keep_columns: 0.7  # share of the unneeded, unlinked columns kept
  hide_links: 0.05  # share of tables and columns shown without their links
  raw_names: 0.0  # share of examples named by identifiers, not by tables.json

# Each stage trains on a part of the data, until a share of the steps; then all of it is used.
# Example: [{until: 0.2, hardness: [easy, medium]}, {until: 0.5, datasets: [spider]}]
stages: []

hold_out: false  # leave the held-out databases out, and score on them
evaluate_epochs: 1.0  # how often
select: last  # or held_out: keep the checkpoint that scores best there
