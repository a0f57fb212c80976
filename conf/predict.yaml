defaults:
  - _self_
  - data: spider

checkpoint: null  # a run's folder; default: the bundled model
output: predicted.sql
lm_folder: null  # a local copy of the language model, for a compact checkpoint
device: auto  # auto, cpu or cuda
precision: auto  # bf16 where the hardware has it, else float32
data_dir: null  # default: TEXT2SQL_DATA_DIR, else the user's data folder
plugins: []  # Python files to load

predict:
  beam: 5
  reranker: null  # the run of a reranker, to reorder the beam
  reranker_weight: 1.0
