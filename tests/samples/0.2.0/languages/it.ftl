language-name = Italiano
back = Indietro
