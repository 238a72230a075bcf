Feature: The Great Henge

  @answered @model-labelled @proves:the-great-henge
  Scenario: After Alice casts The Great Henge and Alice casts Craw Wurm, Bob has 0 cards in hand
    Given Alice controls 10 "Forest", "Hill Giant"
    And Alice has "The Great Henge", "Craw Wurm" in hand
    When Alice casts "The Great Henge"
    And the stack resolves
    Then Alice controls 6 tapped lands
    And Alice can tap "The Great Henge" for {G}{G}
    When Alice taps "The Great Henge" for {G}{G}
    Then Alice has 22 life
    And Bob has no mana in his mana pool
    And "The Great Henge" is tapped
    And Alice has {G}{G} in her mana pool
    And Bob has 20 life
    When Alice casts "Craw Wurm"
    And the stack resolves
    Then "Craw Wurm" is 7/5
    And Alice has 1 cards in hand
    And Bob has 0 cards in hand

  @answered @model-labelled @proves:the-great-henge
  Scenario: Alice can cast The Great Henge
    Given Alice controls 3 "Forest", "Craw Wurm"
    And Alice has "The Great Henge" in hand
    Then Alice can cast "The Great Henge"

  @answered @model-labelled @proves:the-great-henge
  Scenario: After Bob casts Ancient Brontodon, Ancient Brontodon is 9/9
    Given it is Bob's precombat main phase
    And Alice controls "The Great Henge"
    And Bob controls 8 "Forest"
    And Bob has "Ancient Brontodon" in hand
    When Bob casts "Ancient Brontodon"
    And the stack resolves
    Then "Ancient Brontodon" is 9/9

  @answered @model-labelled @proves:the-great-henge
  Scenario: After Alice casts Servo Exhibition, Alice's Servo Token is 1/1
    Given Alice controls "The Great Henge", 2 "Plains"
    And Alice has "Servo Exhibition" in hand
    When Alice casts "Servo Exhibition"
    And the stack resolves
    Then Alice's "Servo Token" is 1/1

  @answered @model-labelled @proves:the-great-henge
  Scenario: Alice cannot cast The Great Henge because of cost
    Given Alice controls 2 "Forest"
    And Alice has "The Great Henge" in hand
    And Bob controls "Enormous Baloth"
    Then Alice cannot cast "The Great Henge" because of cost
