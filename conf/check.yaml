defaults:
  - data: spider
  - _self_

output: null  # a JSON file for the figures and every failure
seconds: 60.0  # the limit for one query
data_dir: null  # default: TEXT2SQL_DATA_DIR, else the user's data folder
plugins: []  # Python files to load
data:
  split: null  # default: every split that is present
