name: stanza
