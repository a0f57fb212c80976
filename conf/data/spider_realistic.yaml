defaults: [spider, _self_]
name: spider_realistic
train: [spider]  # it has no training split
