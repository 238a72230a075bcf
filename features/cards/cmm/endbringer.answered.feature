Feature: Endbringer

  @answered @model-labelled @proves:endbringer
  Scenario: After Alice activates ability 2 of Endbringer and Alice activates ability 3 of Endbringer, Bob has 2 cards in hand
    Given Alice controls "Endbringer", "Grizzly Bears", 2 "Wastes"
    Then Alice can activate ability 3 of "Endbringer"
    And Alice can activate ability 2 of "Endbringer"
    And Alice cannot activate ability 2 of "Endbringer" targeting "Wastes"
    When Alice activates ability 2 of "Endbringer" targeting "Endbringer"
    Then Alice cannot activate ability 1 of "Endbringer"
    When the stack resolves
    Then Alice controls 1 tapped land
    And Alice can attack with "Grizzly Bears"
    When the game advances to Alice's precombat main phase
    Then Alice can activate ability 1 of "Endbringer" targeting "Endbringer"
    And Alice can activate ability 1 of "Endbringer" targeting Alice
    When Alice activates ability 1 of "Endbringer" targeting Alice
    And the game advances to Alice's precombat main phase
    Then Alice has 19 life
    When Alice activates ability 3 of "Endbringer"
    And the stack resolves
    Then Alice has 3 cards in hand
    And Alice controls 2 tapped lands
    And "Endbringer" is tapped
    And Bob has 2 cards in hand

  @answered @model-labelled @proves:endbringer
  Scenario: After Alice activates ability 2 of Endbringer targeting Hill Giant, Alice can attack with Hill Giant by Alice's precombat main phase
    Given Alice controls "Endbringer", "Wastes", "Hill Giant"
    When Alice activates ability 2 of "Endbringer" targeting "Hill Giant"
    And the stack resolves
    Then Alice cannot attack with "Hill Giant"
    When the game advances to Bob's beginning of combat
    Then "Endbringer" is untapped
    When the game advances to Alice's precombat main phase
    Then Alice can attack with "Hill Giant"

  @answered @model-labelled @proves:endbringer
  Scenario: After Alice activates ability 2 of Endbringer and Alice attacks with Grizzly Bears, Merfolk of the Pearl Trident, Bob can block Grizzly Bears with Ancient Brontodon
    Given Alice controls "Endbringer", "Wastes", "Merfolk of the Pearl Trident", "Grizzly Bears"
    And Bob controls "Ancient Brontodon"
    When Alice activates ability 2 of "Endbringer" targeting "Endbringer"
    And Alice attacks with "Grizzly Bears", "Merfolk of the Pearl Trident"
    Then Bob can block "Grizzly Bears" with "Ancient Brontodon"

  @answered @model-labelled @proves:endbringer
  Scenario: After Alice activates ability 2 of Endbringer and Bob attacks with Savannah Lions, Alice cannot block Savannah Lions with Ancient Brontodon
    Given it is Bob's precombat main phase
    And Alice controls "Endbringer", "Wastes", "Ancient Brontodon"
    And Bob controls "Savannah Lions"
    When Alice activates ability 2 of "Endbringer" targeting "Ancient Brontodon"
    And Bob attacks with "Savannah Lions"
    Then Alice cannot block "Savannah Lions" with "Ancient Brontodon"
