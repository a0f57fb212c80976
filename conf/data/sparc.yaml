defaults: [spider, _self_]
name: sparc
