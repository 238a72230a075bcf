Feature: Gate Colossus

  @answered @model-labelled @proves:gate-colossus
  Scenario: After Alice plays Baldur's Gate, Alice has Gate Colossus on top of her library
    Given it is Bob's precombat main phase
    And Alice has "Baldur's Gate" in hand
    And Alice has "Gate Colossus" in graveyard
    And Bob has "Baldur's Gate" in hand
    When Bob plays "Baldur's Gate"
    Then Bob can decline to attack
    When the game advances to Alice's precombat main phase
    And Alice plays "Baldur's Gate"
    And the stack resolves
    Then Alice is asked "may"
    When Alice answers "may" with yes
    Then Alice has "Gate Colossus" on top of her library

  @answered @model-labelled @proves:gate-colossus
  Scenario: After Alice attacks with Merfolk of the Pearl Trident, Gate Colossus, Bob cannot block Gate Colossus with Memnite
    Given Alice controls "Gate Colossus", "Merfolk of the Pearl Trident"
    And Bob controls "Memnite", "Craw Wurm"
    Then "Gate Colossus" has affinity
    When Alice attacks with "Merfolk of the Pearl Trident", "Gate Colossus"
    Then Bob can block "Gate Colossus" with "Craw Wurm"
    And Bob cannot block "Gate Colossus" with "Memnite"

  @answered @model-labelled @proves:gate-colossus
  Scenario: After Alice attacks with Gate Colossus, Fire Elemental, Ancient Brontodon, Giant Spider, Bob cannot block Gate Colossus with Scathe Zombies
    Given Alice controls "Gate Colossus", "Ancient Brontodon", "Giant Spider", "Fire Elemental"
    And Bob controls "Alpine Grizzly", "Scathe Zombies"
    When Alice attacks with "Gate Colossus", "Fire Elemental", "Ancient Brontodon", "Giant Spider"
    Then Bob can block "Gate Colossus" with "Alpine Grizzly"
    And Bob cannot block "Gate Colossus" with "Scathe Zombies"

  @answered @model-labelled @proves:gate-colossus
  Scenario: Alice cannot cast Gate Colossus because of cost
    Given Alice controls 4 "Forest"
    And Alice has "Gate Colossus" in hand
    Then Alice cannot cast "Gate Colossus" because of cost

  @answered @model-labelled @proves:gate-colossus
  Scenario: After Alice attacks with Gate Colossus, Grizzly Bears, Bob can block Gate Colossus with Hill Giant
    Given Alice controls "Gate Colossus", "Grizzly Bears"
    And Bob controls "Hill Giant"
    When Alice attacks with "Gate Colossus", "Grizzly Bears"
    Then Bob can block "Gate Colossus" with "Hill Giant"

  @answered @model-labelled @proves:gate-colossus
  Scenario: After Alice casts Ornithopter, Alice has priority
    Given Alice has "Ornithopter" in hand
    And Alice has "Gate Colossus" in graveyard
    When Alice casts "Ornithopter"
    And the stack resolves
    Then Alice has priority

  @answered @model-labelled @proves:gate-colossus
  Scenario: After Alice plays Azorius Guildgate, Alice has priority
    Given Alice has "Azorius Guildgate" in hand
    And Alice has "Gate Colossus" in graveyard
    When Alice plays "Azorius Guildgate"
    And the stack resolves
    And Alice answers "may" with no
    Then Alice has priority
