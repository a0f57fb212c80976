defaults:
  - _self_

plugins: []  # Python files to load
