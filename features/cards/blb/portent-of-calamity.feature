Feature: Portent of Calamity

  @proves:portent-of-calamity
  Scenario: A card that is taken never touches the graveyard
    Given Alice controls 2 "Island", "Syr Konrad, the Grim"
    And Alice has "Portent of Calamity" in hand
    And Alice has "Hill Giant" on top of her library
    When Alice casts "Portent of Calamity" with X=1
    And the stack resolves
    And Alice answers "choose" with "Hill Giant"
    Then Alice has "Hill Giant" in hand
    And Bob has 20 life

  @proves:portent-of-calamity
  Scenario: One revealed battle may be taken, or none
    Given Alice controls 3 "Island"
    And Alice has "Portent of Calamity" in hand
    And Alice has "Invasion of Zendikar", "Invasion of Belenon" on top of her library
    And Bob controls "Invasion of Dominaria"
    When Alice casts "Portent of Calamity" with X=2
    And the stack resolves
    Then Alice is asked "choose" with options "Invasion of Zendikar", "Invasion of Belenon"
    And Alice can answer "choose" with nothing
    And Alice can answer "choose" with "Invasion of Belenon"
    And Alice cannot answer "choose" with "Invasion of Zendikar", "Invasion of Belenon"
    When Alice answers "choose" with "Invasion of Belenon"
    Then Alice has priority
    And Alice has "Invasion of Belenon" in hand
    And Alice has "Invasion of Zendikar" in graveyard

  @proves:portent-of-calamity
  Scenario: Only one sorcery is taken, and by the caster alone
    Given Alice controls 3 "Island"
    And Alice has "Portent of Calamity" in hand
    And Alice has "Divination", "Lava Axe" on top of her library
    When Alice casts "Portent of Calamity" with X=2
    And the stack resolves
    Then Alice cannot answer "choose" with "Divination", "Lava Axe"
    When Alice answers "choose" with "Divination"
    Then Alice has priority
    And Alice has "Divination" in hand
    And Alice has "Lava Axe" in graveyard

  @proves:portent-of-calamity
  Scenario: Four types buy a free spell, and the rest goes to the hand
    Given Alice controls 5 "Island"
    And Alice has "Portent of Calamity" in hand
    And Alice has "Sol Ring", "Hill Giant", "Shock", "Forest" on top of her library
    When Alice casts "Portent of Calamity" with X=4
    And the stack resolves
    And Alice answers "choose" with "Sol Ring"
    And Alice answers "choose" with "Hill Giant"
    And Alice answers "choose" with "Shock"
    And Alice answers "choose" with "Forest"
    And Alice answers "may" with yes
    And Alice answers "choose" with "Hill Giant"
    Then Alice controls "Hill Giant"
    And Alice has "Sol Ring", "Shock", "Forest" in hand

  @proves:portent-of-calamity
  Scenario: No card is taken for two of its types
    Given the card:
      """
      CARD Every Type
      COST 0
      TYPE Artifact
      STATIC
        affect card & in(library)
          add-types [artifact, creature, enchantment, instant, kindred, land, planeswalker, sorcery]
      END
      """
    And Alice controls 10 "Island", "Every Type"
    And Alice has "Portent of Calamity" in hand
    And Alice has "Invasion of Amonkhet", "Invasion of Amonkhet", "Invasion of Azgol", "Invasion of Azgol", "Invasion of Belenon", "Invasion of Belenon", "Invasion of Dominaria", "Invasion of Dominaria", "Invasion of Eldraine" on top of her library
    When Alice casts "Portent of Calamity" with X=9
    And the stack resolves
    Then Alice is asked "choose" with options "Invasion of Amonkhet", "Invasion of Amonkhet", "Invasion of Azgol", "Invasion of Azgol", "Invasion of Belenon", "Invasion of Belenon", "Invasion of Dominaria", "Invasion of Dominaria", "Invasion of Eldraine"
    When Alice answers "choose" with "Invasion of Amonkhet"
    Then Alice is asked "choose" with options "Invasion of Amonkhet", "Invasion of Azgol", "Invasion of Azgol", "Invasion of Belenon", "Invasion of Belenon", "Invasion of Dominaria", "Invasion of Dominaria", "Invasion of Eldraine"
    When Alice answers "choose" with "Invasion of Amonkhet"
    Then Alice is asked "choose" with options "Invasion of Azgol", "Invasion of Azgol", "Invasion of Belenon", "Invasion of Belenon", "Invasion of Dominaria", "Invasion of Dominaria", "Invasion of Eldraine"
    When Alice answers "choose" with "Invasion of Azgol"
    Then Alice is asked "choose" with options "Invasion of Azgol", "Invasion of Belenon", "Invasion of Belenon", "Invasion of Dominaria", "Invasion of Dominaria", "Invasion of Eldraine"
    When Alice answers "choose" with "Invasion of Azgol"
    Then Alice is asked "choose" with options "Invasion of Belenon", "Invasion of Belenon", "Invasion of Dominaria", "Invasion of Dominaria", "Invasion of Eldraine"
    When Alice answers "choose" with "Invasion of Belenon"
    Then Alice is asked "choose" with options "Invasion of Belenon", "Invasion of Dominaria", "Invasion of Dominaria", "Invasion of Eldraine"
    When Alice answers "choose" with "Invasion of Belenon"
    Then Alice is asked "choose" with options "Invasion of Dominaria", "Invasion of Dominaria", "Invasion of Eldraine"
    When Alice answers "choose" with "Invasion of Dominaria"
    Then Alice is asked "choose" with options "Invasion of Dominaria", "Invasion of Eldraine"
    When Alice answers "choose" with "Invasion of Dominaria"
    Then Alice is asked "choose" with options "Invasion of Eldraine"
    When Alice answers "choose" with "Invasion of Eldraine"
    And Alice answers "may" with no
    Then Alice has 9 cards in hand
    And Alice has 0 cards in exile
    And Alice has 1 card in graveyard
