# Run with: text2sql train encoder=t5 lm=mt5 data=cspider
name: google/mt5-small
