turn: 5
active: Alice
step: precombat main
seed: 7
players:                     # in seat order
  Alice:
    life: 12
    energy: 2
    poison: 0
    lands-played: 1
    mana: "{R}"
    battlefield:
      - 2 Mountain
      - card: Grizzly Bears
        as: bear
        tapped: true
        summoning-sick: true
        damage: 1
        counters: {+1/+1: 2}
        owner: Bob
      - card: Holy Strength
        attached-to: bear
    hand: [Lightning Bolt]
    graveyard: []                 # bottom first
    exile: []
    sideboard: []
    library: [Forest, 3 Filler]   # the whole library, top first
  Bob:
    life: 3
script:
  Alice:
    target: [Bob]
