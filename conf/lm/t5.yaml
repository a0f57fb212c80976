# For encoder=t5.
name: google-t5/t5-small
