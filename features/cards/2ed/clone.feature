Feature: Clone

  @proves:clone @ruling
  Scenario: It copies any creature without targeting it
    Given Alice controls 4 "Island"
    And Alice has "Clone" in hand
    And Alice controls "Grizzly Bears"
    And Bob controls "Serra Angel", "Sol Ring", "Blue Ward"
    And "Blue Ward" is attached to "Serra Angel"
    When Alice casts "Clone"
    And the stack resolves
    And Alice answers "may" with yes
    Then Alice is asked "choose" with options "Grizzly Bears", "Serra Angel"
    When Alice answers "choose" with "Serra Angel"
    Then Alice's "Serra Angel" is 4/4
    And Alice's "Serra Angel" has flying
    And Alice's "Serra Angel" is not blue
    And Alice controls "Grizzly Bears"

  @proves:clone @ruling
  Scenario: Copying nothing, it dies
    Given Alice controls 4 "Island"
    And Alice has "Clone" in hand
    And Bob controls "Serra Angel"
    When Alice casts "Clone"
    And the stack resolves
    And Alice answers "may" with no
    Then Alice has "Clone" in graveyard

  @proves:clone @ruling @cr:707.2
  Scenario: Counters, Auras, tapping and other effects aren't copied
    Given Alice controls 4 "Island"
    And Alice has "Clone" in hand
    And Bob controls tapped "Grizzly Bears", "Holy Strength"
    And "Holy Strength" is attached to "Grizzly Bears"
    And "Grizzly Bears" has 1 +1/+1 counter
    And Bob controls "Swamp"
    And Bob has "Deathlace" in hand
    When Alice casts "Clone"
    And Bob casts "Deathlace" targeting "Grizzly Bears"
    And the stack resolves
    And Alice answers "may" with yes
    Then Alice's "Grizzly Bears" is 2/2
    And Alice's "Grizzly Bears" is green
    And Alice's "Grizzly Bears" is untapped

  @proves:clone @ruling
  Scenario: The copied creature's enters trigger fires
    Given Alice controls 4 "Island"
    And Alice has "Clone" in hand
    And Bob controls "Filigree Familiar"
    When Alice casts "Clone"
    And the stack resolves
    And Alice answers "may" with yes
    Then Alice has 22 life

  @proves:clone @ruling
  Scenario: It enters with the copied creature's counters
    Given Alice controls 4 "Island"
    And Alice has "Clone" in hand
    And Bob controls "Clockwork Beast"
    When Alice casts "Clone"
    And the stack resolves
    And Alice answers "may" with yes
    Then Alice's "Clockwork Beast" is 7/4

  @proves:clone @ruling
  Scenario: The X of a copied creature is 0
    Given Alice controls 4 "Island"
    And Alice has "Clone" in hand
    And Bob controls "Rock Hydra"
    And "Rock Hydra" has 3 +1/+1 counters
    When Alice casts "Clone"
    And the stack resolves
    And Alice answers "may" with yes
    Then Alice has "Clone" in graveyard

  @proves:clone @ruling
  Scenario: A copy of a token is what the token was made as, and is no token
    Given Alice controls 4 "Island"
    And Alice has "Clone" in hand
    And Bob controls "Wasp"
    When Alice casts "Clone"
    And the stack resolves
    And Alice answers "may" with yes
    Then Alice's "Wasp" is 1/1
    And Alice's "Wasp" has flying
    And Alice's "Wasp" is not a token

  @proves:clone @ruling @cr:707.3
  Scenario: A copy of a Clone is what that Clone copied
    Given Alice controls 8 "Island"
    And Alice has "Clone" as "first", "Clone" as "second" in hand
    And Bob controls "Hill Giant"
    When Alice casts "first"
    And the stack resolves
    And Alice answers "may" with yes
    And Alice casts "second"
    And the stack resolves
    And Alice answers "may" with yes
    And Alice answers "choose" with "first"
    Then Alice controls 2 "Hill Giant"

  @proves:clone @ruling
  Scenario: It can't copy a creature that enters with it
    Given Alice controls 9 "Swamp"
    And Alice has "Rise of the Dark Realms" in hand
    And Alice has "Serra Angel", "Clone" in graveyard
    And Bob controls "Grizzly Bears", "Hill Giant"
    When Alice casts "Rise of the Dark Realms"
    And the stack resolves
    And Alice answers "may" with yes
    Then Alice is asked "choose" with options "Grizzly Bears", "Hill Giant"

  @proves:clone
  Scenario: It is a Clone again once it has left, and other creatures enter as themselves
    Given Alice controls 5 "Island", "Plains"
    And Alice has "Clone", "Unsummon", "Savannah Lions" in hand
    And Bob controls "Hill Giant"
    When Alice casts "Clone" paying with "Island", "Island", "Island", "Island"
    And the stack resolves
    And Alice answers "may" with yes
    And Alice casts "Savannah Lions"
    And the stack resolves
    And Alice casts "Unsummon" targeting Alice's "Hill Giant"
    And the stack resolves
    Then Alice has "Clone" in hand
    And Alice controls "Savannah Lions"

  @proves:clone @cr:707.2
  Scenario: A copy of an animated land is just the land
    Given Alice controls 4 "Island"
    And Alice has "Clone" in hand
    And Bob controls "Kormus Bell", "Swamp", 2 "Plains"
    And Bob has "Disenchant" in hand
    When Alice casts "Clone"
    And the stack resolves
    And Alice answers "may" with yes
    Then Alice controls "Swamp"
    And Alice's "Swamp" is 1/1
    When Bob casts "Disenchant" targeting "Kormus Bell"
    And the stack resolves
    Then Alice's "Swamp" is not a creature

  @proves:clone @cr:707.2
  Scenario: A copy of a crewed Vehicle is not a creature
    Given Alice controls 4 "Island"
    And Alice has "Clone" as "copy" in hand
    And Alice controls "Sky Skiff", "Grizzly Bears"
    When Alice crews "Sky Skiff" with "Grizzly Bears"
    And the stack resolves
    And Alice casts "Clone"
    And the stack resolves
    And Alice answers "may" with yes
    And Alice answers "choose" with "Sky Skiff"
    Then "copy" is not a creature
    And Alice controls 2 "Sky Skiff"
