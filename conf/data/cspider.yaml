defaults: [spider, _self_]
name: cspider
