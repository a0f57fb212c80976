defaults:
  - _self_
  - data: spider

predictions: null  # the file to score
output: null  # a JSON file for the totals and each example's verdict
seconds: 60.0  # the limit for one query
data_dir: null  # default: TEXT2SQL_DATA_DIR, else the user's data folder
plugins: []  # Python files to load
