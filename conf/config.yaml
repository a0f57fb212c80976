defaults:
  - _self_
  - lm: minilm
  - decoder: transformer
  - annotator: spacy
  - data: spider
  - train: default
  - encoder: rat
  - experiment: null

model: graph
width: 256  # of the encoder and the decoder
seed: 0
device: auto  # auto, cpu or cuda
precision: auto  # bf16 where the hardware has it, else float32

data_dir: null  # default: TEXT2SQL_DATA_DIR, else the user's data folder
run_dir: null  # default: a new folder under runs/
init: null  # a checkpoint to start from
plugins: []  # Python files to load
extra_relations: []  # names, or Python files whose relations are all added to the encoder's

predict:
  beam: 5
  reranker: null  # the run of a reranker, to reorder the beam
  reranker_weight: 1.0
  after_training: true  # score the finished run on data.split
