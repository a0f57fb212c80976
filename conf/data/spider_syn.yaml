defaults: [spider, _self_]
name: spider_syn
