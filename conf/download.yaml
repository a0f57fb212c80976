defaults:
  - _self_

data_dir: null  # default: TEXT2SQL_DATA_DIR, else the user's data folder
plugins: []  # Python files to load
