name: spacy
english: en_core_web_sm
chinese: zh_core_web_sm
