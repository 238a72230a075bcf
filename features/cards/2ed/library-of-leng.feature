@proves:library-of-leng
Feature: Library of Leng

  Scenario: Only its controller has no maximum hand size
    Given Alice controls "Library of Leng"
    And Alice has 12 cards in hand
    And Bob has 7 cards in hand
    When the turn ends
    And the turn ends
    Then Alice has 12 cards in hand
    And Bob has 7 cards in hand

  @ruling
  Scenario: A card discarded to an opponent's effect may go on top of the library, unseen
    Given Alice controls "Disrupting Scepter", 3 "Forest"
    And Bob controls "Library of Leng"
    And Bob has "Island" in hand
    When Alice activates "Disrupting Scepter" targeting Bob
    And the stack resolves
    And Bob answers "may" with yes
    Then Bob has "Island" on top of his library
    And Bob has 0 cards in hand
    And Alice cannot see "Island"

  @ruling
  Scenario: It is decided card by card
    Given Alice controls 3 "Swamp"
    And Alice has "Mind Rot" in hand
    And Bob controls "Library of Leng"
    And Bob has "Island", "Plains" in hand
    When Alice casts "Mind Rot" targeting Bob
    And the stack resolves
    And Bob answers "may" with yes
    And Bob answers "may" with no
    Then Bob has "Island" on top of his library
    And Bob has "Plains" in graveyard

  @ruling
  Scenario: Their owner orders the cards that go to the library
    Given Alice controls 3 "Swamp"
    And Alice has "Mind Rot" in hand
    And Bob controls "Library of Leng"
    And Bob has "Island", "Plains" in hand
    When Alice casts "Mind Rot" targeting Bob
    And the stack resolves
    And Bob answers "may" with yes
    And Bob answers "may" with yes
    And Bob answers "order-cards" with "Plains", "Island"
    Then Bob has "Plains", "Island" on top of his library

  @ruling
  Scenario: It is still a discard, and works on its controller's own effects
    Given Alice controls "Library of Leng", "Confessor", "Disrupting Scepter", 3 "Forest"
    And Alice has "Island" in hand
    When Alice activates "Disrupting Scepter" targeting Alice
    And the stack resolves
    And Alice answers "may" with yes
    And Alice answers "may" with yes
    Then Alice has "Island" on top of her library
    And Alice has 21 life

  @ruling
  Scenario: A card picked at random is known before the decision
    Given Alice controls 2 "Swamp"
    And Alice has "Mind Twist" in hand
    And Bob controls "Library of Leng"
    And Bob has "Island", "Plains" in hand
    And the next random pick is "Plains"
    When Alice casts "Mind Twist" with X=1 targeting Bob
    And the stack resolves
    Then Bob is asked "may"
    And Bob can see "Plains"
    And Alice cannot see "Plains"
    When Bob answers "may" with yes
    Then Bob has "Plains" on top of his library

  Scenario: The opponent's discards are untouched
    Given Alice controls "Library of Leng", "Disrupting Scepter", 3 "Forest"
    And Bob has "Island" in hand
    When Alice activates "Disrupting Scepter" targeting Bob
    And the stack resolves
    Then Bob has "Island" in graveyard

  @ruling
  Scenario: A discard that pays a cost goes to the graveyard
    Given Alice controls "Library of Leng", "Peace of Mind", "Plains"
    And Alice has "Island" in hand
    When Alice activates "Peace of Mind"
    And the stack resolves
    Then Alice has "Island" in graveyard
    And Alice was never asked "may"

  @ruling
  Scenario: Milling is not discarding
    Given Alice controls "Library of Leng", "Snow-Covered Island"
    And Alice has "Mental Note" in hand
    And Alice has "Island" on top of her library
    When Alice casts "Mental Note"
    And the stack resolves
    Then Alice has "Island" in graveyard

  @ruling
  Scenario Outline: The later of two hand sizes wins
    Given Alice controls "<first>", "<second>"
    And Alice has 9 cards in hand
    When the turn ends
    Then Alice has <kept> cards in hand

    Examples:
      | first           | second          | kept |
      | Recycle         | Library of Leng | 9    |
      | Library of Leng | Recycle         | 2    |
