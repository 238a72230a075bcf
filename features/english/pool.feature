Feature: Printed cards that are compiled

  Scenario: A compiled card is played with no block of its own
    Given Bob controls "Rhystic Study"
    And Alice controls "Mountain"
    And Alice has "Lightning Bolt" in hand
    When Alice casts "Lightning Bolt" targeting Bob
    And the top of the stack resolves
    And Bob answers "may" with yes
    And the stack resolves
    Then Bob has 1 card in hand

  @cr:201.4a
  Scenario: A player may name a compiled card that is not in the game
    Given Alice controls 3 "Swamp"
    And Alice has "Lost Legacy" in hand
    When Alice casts "Lost Legacy" targeting Bob
    And the top of the stack resolves
    Then Alice cannot answer "name" with "Arcane Signet"
    When Alice answers "name" with "Rhystic Study"
    Then Alice has "Lost Legacy" in her graveyard

  Scenario: An additional mana of any color is one that the payment needs
    Given Alice controls "Forest"
    And Alice controls "Fertile Ground"
    And "Fertile Ground" is attached to "Forest"
    And Alice controls "Plains"
    And Alice has "Wizened Cenn" in hand
    When Alice casts "Wizened Cenn"
    And the stack resolves
    Then Alice controls "Wizened Cenn"
    And Alice has {G} in her mana pool

  Scenario: Doubling a power gives as much again
    Given Alice controls 2 "Mountain", "Hill Giant"
    And Alice has "Double Trouble" in hand
    And Alice controls 3 "Mountain"
    When Alice casts "Double Trouble"
    And the stack resolves
    Then "Hill Giant" is 6/3

  Scenario: Cards exiled with a permanent are found after it is sacrificed as a cost
    Given it is Bob's end step
    And Alice controls "Kyren Archive", 5 "Island"
    And Alice has "Fog" on top of her library
    When the game advances to Alice's upkeep
    And the top of the stack resolves
    And Alice answers "may" with yes
    And Alice activates "Kyren Archive"
    And the stack resolves
    Then Alice has "Fog" in hand

  Scenario: A mana ability from the hand doesn't help to cast its own card
    Given Alice controls 2 "Forest"
    And Alice has "Elvish Spirit Guide" in hand
    Then Alice cannot cast "Elvish Spirit Guide" because of cost

  Scenario: A color of your choice stays with the ability that is gained
    Given Alice controls "Mother of Runes", "Grizzly Bears"
    And Bob controls "Mountain", "Swamp", "Swamp"
    And Bob has "Lightning Bolt", "Terror" in hand
    When Alice activates "Mother of Runes" targeting "Grizzly Bears"
    And the top of the stack resolves
    And Alice answers "color" with red
    And Alice passes priority
    Then Bob cannot cast "Lightning Bolt" targeting "Grizzly Bears"
    And Bob can cast "Terror" targeting "Grizzly Bears"

  Scenario: A chosen creature type describes permanents and spells
    Given Alice controls 7 "Forest", "Grizzly Bears", "Moonglove Changeling", "Hill Giant"
    And Alice has "Vanquisher's Banner", "Runeclaw Bear" in hand
    When Alice casts "Vanquisher's Banner"
    And the top of the stack resolves
    And Alice answers "type" with "Bear"
    And Alice casts "Runeclaw Bear"
    And the stack resolves
    Then "Grizzly Bears" is 3/3
    And "Moonglove Changeling" is 3/3
    And "Hill Giant" is 3/3
    And Alice has 1 card in hand

  Scenario: A permanent is the chosen type as well
    Given Alice controls 3 "Forest", "Goblin King"
    And Alice has "Adaptive Automaton" in hand
    When Alice casts "Adaptive Automaton"
    And the top of the stack resolves
    And Alice answers "type" with "Goblin"
    Then "Adaptive Automaton" is 3/3
    And "Goblin King" is 3/3

  Scenario: Each creature counts those that share a type with it
    Given Alice controls "Coat of Arms", "Grizzly Bears", "Hill Giant"
    And Bob controls "Runeclaw Bear", "Moonglove Changeling"
    Then "Grizzly Bears" is 4/4
    And "Hill Giant" is 4/4
    And "Moonglove Changeling" is 5/5

  Scenario: A card doesn't pay for itself in an alternative cost
    Given Bob has "Force of Will" in hand
    And Alice controls "Mountain"
    And Alice has "Lightning Bolt" in hand
    When Alice casts "Lightning Bolt" targeting Bob
    And Alice passes priority
    Then Bob cannot cast "Force of Will" because of cost
    And the stack is "Lightning Bolt"

  Scenario: An alternative cost in two parts
    Given Bob has "Force of Will", "Unsummon" in hand
    And Alice controls "Mountain"
    And Alice has "Lightning Bolt" in hand
    When Alice casts "Lightning Bolt" targeting Bob
    And Bob casts "Force of Will" using its alternative cost targeting "Lightning Bolt"
    And the stack resolves
    Then Bob has 19 life
    And Bob has 0 cards in hand

  Scenario: A spell from the top of a library is judged as the spell that it would be
    Given Alice controls "Garruk's Horde", 7 "Forest"
    And Alice has "Beanstalk Giant" on top of her library
    Then Alice can cast "Beanstalk Giant"
    And Alice cannot cast "Fertile Footsteps" from her library

  Scenario: A creature that has left was still kicked
    Given Alice controls 9 "Forest", "Mountain"
    And Alice has "Krosan Druid" in hand
    And Bob controls "Mountain"
    And Bob has "Lightning Bolt" in hand
    When Alice casts "Krosan Druid" using kicker
    And the top of the stack resolves
    And Bob casts "Lightning Bolt" targeting "Krosan Druid"
    And the stack resolves
    Then Alice has 30 life

  Scenario: Mana that grows on a condition is planned at its amount
    Given Alice controls "Urza's Mine", "Urza's Tower", "Urza's Power Plant"
    And Alice has "Colossus of Sardia", "Obsianus Golem" in hand
    Then Alice can cast "Obsianus Golem"
    And Alice cannot cast "Colossus of Sardia" because of cost

  Scenario: A god is a creature only with devotion
    Given Alice controls "Purphoros, God of the Forge", "Hill Giant"
    And Bob controls "Heliod, Sun-Crowned", 2 "White Knight"
    Then "Purphoros, God of the Forge" is not a creature
    And "Heliod, Sun-Crowned" is a creature

  Scenario: A condition gives a spell flash
    Given the card:
      """
      CARD Ox
      COST 0
      TYPE Sorcery
      ORACLE If you control a Forest, you may cast this spell as though it had flash.
      ORACLE You gain 1 life.
      END
      """
    And it is Alice's upkeep
    And Alice has "Ox" in hand
    And Bob has "Ox" in hand
    And Alice controls "Forest"
    Then Alice can cast "Ox"
    When Alice passes priority
    Then Bob cannot cast "Ox" because of timing

  Scenario: An X in an additional cost is announced
    Given Alice controls 2 "Swamp"
    And Alice has "Chill Haunting" in hand
    And Alice has "Grizzly Bears" in her graveyard
    And Bob controls "Hill Giant"
    When Alice casts "Chill Haunting" with X=1 targeting "Hill Giant"
    And the stack resolves
    Then "Hill Giant" is 2/2

  Scenario: A token copy need not be legendary
    Given Alice controls "Isamaru, Hound of Konda", 4 "Island"
    And Alice has "Irenicus's Vile Duplication" in hand
    When Alice casts "Irenicus's Vile Duplication" targeting "Isamaru, Hound of Konda"
    And the stack resolves
    Then Alice controls 2 "Isamaru, Hound of Konda"

  Scenario: An Aura grants protection from the color that was chosen for it
    Given Alice controls "Plains", "Grizzly Bears"
    And Alice has "Flickering Ward" in hand
    And Bob controls "Mountain", "Swamp", "Swamp"
    And Bob has "Lightning Bolt", "Terror" in hand
    When Alice casts "Flickering Ward" targeting "Grizzly Bears"
    And the top of the stack resolves
    And Alice answers "color" with red
    And Alice passes priority
    Then Bob cannot cast "Lightning Bolt" targeting "Grizzly Bears"
    And Bob can cast "Terror" targeting "Grizzly Bears"

  Scenario: An Equipment goes on the token that was just created
    Given Alice controls "Cori-Steel Cutter"
    And Alice has "Mox Jet", "Mox Ruby" in hand
    When Alice casts "Mox Jet"
    And the stack resolves
    And Alice casts "Mox Ruby"
    And the top of the stack resolves
    And Alice answers "may" with yes
    Then "Cori-Steel Cutter" is attached to "Monk"
    And "Monk" is 2/2
    And the stack is "Mox Ruby"

  Scenario: A size that counts a hand is up to date while a land enters by night
    Given it is night
    And Alice has "Multiversal Passage" in hand
    And Alice has "Kagemaro, First to Suffer" in her graveyard
    When Alice plays "Multiversal Passage"
    Then the game's invariants hold
    And Alice is asked "type"
