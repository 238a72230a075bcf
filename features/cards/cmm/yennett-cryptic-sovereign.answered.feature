Feature: Yennett, Cryptic Sovereign

  @answered @model-labelled @proves:yennett-cryptic-sovereign
  Scenario: After Alice attacks with Yennett, Cryptic Sovereign, Alice controls 1 Savannah Lions
    Given Alice controls "Yennett, Cryptic Sovereign"
    And Alice has "Savannah Lions", "Scathe Zombies" on top of her library
    And Bob has "Scathe Zombies" on top of his library
    Then "Yennett, Cryptic Sovereign" has flying
    And "Yennett, Cryptic Sovereign" has vigilance
    And "Yennett, Cryptic Sovereign" has menace
    When Alice attacks with "Yennett, Cryptic Sovereign"
    And the stack resolves
    Then Alice is asked "may"
    When Alice answers "may" with yes
    Then Alice has "Scathe Zombies" on top of her library
    And "Savannah Lions" was revealed
    And Alice's "Scathe Zombies" was not revealed
    And Bob's "Scathe Zombies" was not revealed
    And Alice controls 1 "Savannah Lions"
    And Alice has priority

  @answered @model-labelled @proves:yennett-cryptic-sovereign
  Scenario: After Alice attacks with Yennett, Cryptic Sovereign, Ancient Brontodon, Bob has 0 cards in hand
    Given Alice controls "Yennett, Cryptic Sovereign", "Ancient Brontodon"
    When Alice attacks with "Yennett, Cryptic Sovereign", "Ancient Brontodon"
    And the stack resolves
    Then Alice has 1 cards in hand
    And Bob has 0 cards in hand
    And Alice has priority

  @answered @model-labelled @proves:yennett-cryptic-sovereign
  Scenario: After Alice attacks with Yennett, Cryptic Sovereign, Alice is asked may
    Given Alice controls "Yennett, Cryptic Sovereign"
    And Alice has "Pearled Unicorn" on top of her library
    When Alice attacks with "Yennett, Cryptic Sovereign"
    And the stack resolves
    Then Alice is asked "may"

  @answered @model-labelled @proves:yennett-cryptic-sovereign
  Scenario: After Alice attacks with Yennett, Cryptic Sovereign, Alice has priority
    Given Alice controls "Yennett, Cryptic Sovereign"
    And Alice has "Obsianus Golem" on top of her library
    When Alice attacks with "Yennett, Cryptic Sovereign"
    And the stack resolves
    Then Alice has priority
