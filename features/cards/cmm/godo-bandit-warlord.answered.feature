Feature: Godo, Bandit Warlord

  @answered @model-labelled @proves:godo-bandit-warlord
  Scenario: After Alice casts Godo, Bandit Warlord and Alice attacks with Godo, Bandit Warlord, Godo, Bandit Warlord is untapped
    Given Alice controls 6 "Mountain"
    And Alice has "Godo, Bandit Warlord" in hand
    And Alice has "Bonesplitter" on top of her library
    And Bob has "Bonesplitter" on top of his library
    When Alice casts "Godo, Bandit Warlord"
    And the stack resolves
    Then Alice is asked "may"
    When Alice answers "may" with yes
    Then Alice is asked "search"
    And Alice cannot answer "search" with Bob's "Bonesplitter" in library
    And Alice can answer "search" with nothing
    When Alice answers "search" with Alice's "Bonesplitter"
    Then Alice controls 1 "Bonesplitter"
    And Alice's library was shuffled
    And Bob's library was not shuffled
    When the game advances to Alice's upkeep
    And Alice attacks with "Godo, Bandit Warlord"
    And the stack resolves
    Then "Godo, Bandit Warlord" is untapped

  @answered @model-labelled @proves:godo-bandit-warlord
  Scenario: After Alice casts Godo, Bandit Warlord and Alice attacks with Godo, Bandit Warlord, Hill Giant, Savannah Lions, Devoted Retainer, Hill Giant is tapped
    Given Alice controls 6 "Mountain", "Devoted Retainer", "Hill Giant", "Savannah Lions"
    And Alice has "Godo, Bandit Warlord" in hand
    When Alice casts "Godo, Bandit Warlord"
    And the stack resolves
    And Alice answers "may" with no
    Then Alice's library was not shuffled
    When the game advances to Alice's upkeep
    And Alice attacks with "Godo, Bandit Warlord", "Hill Giant", "Savannah Lions", "Devoted Retainer"
    And the stack resolves
    Then "Devoted Retainer" is untapped
    And "Hill Giant" is tapped

  @answered @model-labelled @proves:godo-bandit-warlord
  Scenario: After Alice attacks with Godo, Bandit Warlord, Devoted Retainer is tapped
    Given Alice controls "Godo, Bandit Warlord"
    And Bob controls tapped "Devoted Retainer"
    When Alice attacks with "Godo, Bandit Warlord"
    And the stack resolves
    Then "Devoted Retainer" is tapped

  @answered @model-labelled @proves:godo-bandit-warlord
  Scenario: After Alice casts Godo, Bandit Warlord, Alice has priority
    Given Alice controls 6 "Mountain"
    And Alice has "Godo, Bandit Warlord" in hand
    And Alice has "Echo Circlet" on top of her library
    When Alice casts "Godo, Bandit Warlord"
    And the stack resolves
    And Alice answers "may" with yes
    And Alice answers "search" with "Echo Circlet"
    Then Alice has priority
