# Run with: text2sql train encoder=r2sql decoder=editing data=sparc
defaults: [rat, _self_]
name: r2sql
dcri: true  # implicit relations
dcre: true  # explicit relations
decay: exponential  # none, gate, linear, exponential or inverse_sigmoid
decay_level: utterance  # or token
decay_rate: null  # the schedule's constant; null takes the default for the level
decay_on: [dcri, dcre]
