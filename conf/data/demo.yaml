defaults: [spider, _self_]
name: demo
