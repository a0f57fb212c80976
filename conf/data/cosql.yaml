defaults: [spider, _self_]
name: cosql
