defaults:
  - _self_

checkpoint: null  # a run's folder
output: null  # a new folder
lm_folder: null  # a local copy of the language model, if the checkpoint is compact already
plugins: []  # Python files to load
