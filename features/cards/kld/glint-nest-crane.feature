@proves:glint-nest-crane
Feature: Glint-Nest Crane

  Scenario: It takes one artifact from the top four and buries the rest in a chosen order
    Given Alice's library is "Forest", "Sol Ring", "Grizzly Bears", "Mox Jet", "Jayemdae Tome"
    And Alice controls "Ornithopter"
    And Bob has "Unsummon" on top of his library
    And Alice has "Glint-Nest Crane" in hand
    And Alice has {C}{U} in her mana pool
    When Alice casts "Glint-Nest Crane"
    And the stack resolves
    Then Alice is asked "may"
    And Alice did not look at Bob's "Unsummon"
    When Alice answers "may" with yes
    Then Alice is asked "choose" with options "Sol Ring", "Mox Jet"
    When Alice answers "choose" with "Sol Ring"
    Then Alice is asked "order-cards" with options "Forest", "Grizzly Bears", "Mox Jet"
    When Alice answers "order-cards" with "Mox Jet", "Forest", "Grizzly Bears"
    Then Alice has "Sol Ring" in hand
    And "Sol Ring" was revealed
    And "Mox Jet" was not revealed
    And Alice looked at "Forest"
    And Bob did not look at "Forest"
    And Alice's library is "Jayemdae Tome", "Mox Jet", "Forest", "Grizzly Bears"
    And "Glint-Nest Crane" has flying

  Scenario: The artifact can be left
    Given Alice's library is "Forest", "Sol Ring", "Grizzly Bears", "Island", "Jayemdae Tome"
    And Alice has "Glint-Nest Crane" in hand
    And Alice has {C}{U} in her mana pool
    When Alice casts "Glint-Nest Crane"
    And the stack resolves
    And Alice answers "may" with no
    And Alice answers "order-cards" with "Forest", "Sol Ring", "Grizzly Bears", "Island"
    Then Alice has 0 cards in hand
    And Alice's library is "Jayemdae Tome", "Forest", "Sol Ring", "Grizzly Bears", "Island"

  Scenario: Another creature entering does not trigger it
    Given Alice controls "Glint-Nest Crane"
    And Alice has "Grizzly Bears" in hand
    And Alice has {C}{G} in her mana pool
    When Alice casts "Grizzly Bears"
    And the stack resolves
    Then "Glint-Nest Crane" triggered 0 times
