Feature: Stormsurge Kraken

  @answered @model-labelled @proves:stormsurge-kraken
  Scenario: After Alice attacks with Stormsurge Kraken and Bob blocks Stormsurge Kraken with Hill Giant, Bob has 0 cards in hand
    Given it is a Commander game
    And Alice controls "Stormsurge Kraken", "Isamaru, Hound of Konda"
    And Bob controls "Hill Giant"
    And "Isamaru, Hound of Konda" is Alice's commander
    Then "Stormsurge Kraken" is 7/7
    And "Stormsurge Kraken" has hexproof
    When Alice attacks with "Stormsurge Kraken"
    And Bob blocks "Stormsurge Kraken" with "Hill Giant"
    And the stack resolves
    Then Alice is asked "may"
    When Alice answers "may" with yes
    Then Alice has 2 cards in hand
    And Bob has 0 cards in hand
    And Alice has priority

  @answered @model-labelled @proves:stormsurge-kraken
  Scenario: Stormsurge Kraken is 5/5
    Given Alice controls "Stormsurge Kraken"
    Then "Stormsurge Kraken" is 5/5

  @answered @model-labelled @proves:stormsurge-kraken
  Scenario: After Alice attacks with Stormsurge Kraken, Savannah Lions, Isamaru, Hound of Konda and Bob blocks Stormsurge Kraken with Jasmine Boreal, Savannah Lions, Alice has priority
    Given it is a Commander game
    And Alice controls "Stormsurge Kraken", "Savannah Lions", "Isamaru, Hound of Konda"
    And Bob controls "Savannah Lions", "Jasmine Boreal"
    And "Isamaru, Hound of Konda" is Alice's commander
    When Alice attacks with "Stormsurge Kraken", "Savannah Lions", "Isamaru, Hound of Konda"
    And Bob blocks "Stormsurge Kraken" with "Jasmine Boreal", "Savannah Lions"
    And the stack resolves
    And Alice answers "may" with yes
    Then Alice has priority
