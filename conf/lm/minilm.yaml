# Any Hugging Face encoder works: lm=FacebookAI/roberta-base, or lm=path/to/folder
name: sentence-transformers/all-MiniLM-L6-v2
freeze_embeddings: true
window: 384  # word pieces read at once; a longer schema takes several windows
dropout: 0.1
drop_pieces: 0.0  # share of word pieces blanked in training
