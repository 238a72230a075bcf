Feature: Selvala, Heart of the Wilds

  @answered @model-labelled @proves:selvala-heart-of-the-wilds
  Scenario: After Alice taps Selvala, Heart of the Wilds for {W}{U}, Alice controls 1 tapped land
    Given Alice controls "Selvala, Heart of the Wilds", "Forest"
    And Bob controls "Craw Wurm"
    Then Alice can tap "Selvala, Heart of the Wilds" for {W}{U}
    When Alice taps "Selvala, Heart of the Wilds" for {W}{U}
    Then Alice has {W}{U} in her mana pool
    And "Selvala, Heart of the Wilds" is tapped
    And Alice controls 1 tapped land

  @answered @model-labelled @proves:selvala-heart-of-the-wilds
  Scenario: After Bob casts Air Elemental, Alice has 0 cards in hand
    Given it is Bob's precombat main phase
    And Alice controls "Selvala, Heart of the Wilds"
    And Bob controls 5 "Island"
    And Bob has "Air Elemental" in hand
    When Bob casts "Air Elemental"
    And the stack resolves
    Then Bob is asked "may"
    When Bob answers "may" with yes
    Then Bob has 1 cards in hand
    And Alice has 0 cards in hand

  @answered @model-labelled @proves:selvala-heart-of-the-wilds
  Scenario: After Carol casts Ancient Brontodon, Bob has 0 cards in hand
    Given the players are Alice, Bob and Carol
    And it is Carol's precombat main phase
    And Alice controls "Selvala, Heart of the Wilds"
    And Carol controls 8 "Forest"
    And Carol has "Ancient Brontodon" in hand
    When Carol casts "Ancient Brontodon"
    And the stack resolves
    And Carol answers "may" with yes
    Then Bob has 0 cards in hand

  @answered @model-labelled @proves:selvala-heart-of-the-wilds
  Scenario: After Bob casts Craw Wurm, Bob is asked may
    Given it is Bob's precombat main phase
    And Alice controls "Selvala, Heart of the Wilds"
    And Bob controls "Obsianus Golem", 6 "Forest"
    And Bob has "Craw Wurm" in hand
    When Bob casts "Craw Wurm"
    And the stack resolves
    Then Bob is asked "may"

  @answered @model-labelled @proves:selvala-heart-of-the-wilds
  Scenario: After Alice casts Selvala, Heart of the Wilds, Alice can cast Grizzly Bears
    Given Alice controls 5 "Forest"
    And Alice has "Selvala, Heart of the Wilds", "Grizzly Bears" in hand
    When Alice casts "Selvala, Heart of the Wilds"
    And the top of the stack resolves
    Then Alice can cast "Grizzly Bears"

  @answered @model-labelled @proves:selvala-heart-of-the-wilds
  Scenario: After Alice plays Snow-Covered Forest, Selvala, Heart of the Wilds triggered 0 times
    Given Alice controls "Selvala, Heart of the Wilds"
    And Alice has "Snow-Covered Forest" in hand
    When Alice plays "Snow-Covered Forest"
    Then "Selvala, Heart of the Wilds" triggered 0 times

  @answered @model-labelled @proves:selvala-heart-of-the-wilds
  Scenario: After Bob casts Scathe Zombies, Bob has priority
    Given it is Bob's precombat main phase
    And Alice controls "Selvala, Heart of the Wilds"
    And Bob controls 3 "Swamp"
    And Bob has "Scathe Zombies" in hand
    When Bob casts "Scathe Zombies"
    And the stack resolves
    Then Bob has priority

  @answered @model-labelled @proves:selvala-heart-of-the-wilds
  Scenario: After Bob casts Evacuation, Carol is asked may
    Given the players are Alice, Bob and Carol
    And it is Bob's precombat main phase
    And Alice controls "Selvala, Heart of the Wilds"
    And Bob controls 5 "Island"
    And Bob has "Evacuation" in hand
    And Carol controls "Forest", "Plains"
    And Carol has "Raise the Alarm" in hand
    When Carol casts "Raise the Alarm"
    And the top of the stack resolves
    And Bob casts "Evacuation"
    And the top of the stack resolves
    And the top of the stack resolves
    Then Carol is asked "may"
