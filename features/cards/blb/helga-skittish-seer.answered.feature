Feature: Helga, Skittish Seer

  @answered @model-labelled @proves:helga-skittish-seer
  Scenario: After Alice casts Helga, Skittish Seer and Alice casts Craw Wurm, Bob has 1 cards in hand
    Given Alice controls "Plains", "Island", 6 "Forest", "Swamp"
    And Alice has "Helga, Skittish Seer", "Scathe Zombies", "Craw Wurm" in hand
    When Alice casts "Helga, Skittish Seer"
    And the game advances to Alice's precombat main phase
    Then Alice can tap "Helga, Skittish Seer" for {W}
    When Alice taps "Helga, Skittish Seer" for {B}
    Then "Helga, Skittish Seer" is tapped
    When Alice casts "Scathe Zombies"
    And the stack resolves
    Then Alice has {B} in her mana pool
    When Alice casts "Craw Wurm"
    And the stack resolves
    Then Alice has 21 life
    And "Helga, Skittish Seer" is 2/4
    And Alice has 2 cards in hand
    And Alice has no mana in her mana pool
    And Bob has 20 life
    And Bob has 1 cards in hand

  @answered @model-labelled @proves:helga-skittish-seer
  Scenario: After Alice taps Helga, Skittish Seer for {W} and Alice casts Hill Giant, Alice has 21 life
    Given Alice controls "Helga, Skittish Seer", 4 "Mountain"
    And Alice has "Hill Giant" in hand
    When Alice taps "Helga, Skittish Seer" for {W}
    And Alice casts "Hill Giant"
    And the stack resolves
    Then Alice has no mana in her mana pool
    And Alice has 21 life

  @answered @model-labelled @proves:helga-skittish-seer
  Scenario: After Alice casts Ancient Brontodon, Alice can tap Helga, Skittish Seer for {W}{W}
    Given it is Bob's precombat main phase
    And Alice controls "Helga, Skittish Seer", 8 "Forest"
    And Alice has "Ancient Brontodon" in hand
    And Bob controls 6 "Forest"
    And Bob has "Craw Wurm" in hand
    When Bob casts "Craw Wurm"
    And the game advances to Alice's precombat main phase
    And Alice casts "Ancient Brontodon"
    And the stack resolves
    Then Alice can tap "Helga, Skittish Seer" for {W}{W}

  @answered @model-labelled @proves:helga-skittish-seer
  Scenario: After Alice taps Helga, Skittish Seer for {G} and Alice casts Lava Axe, Alice has {G} in her mana pool
    Given Alice controls "Helga, Skittish Seer", 5 "Mountain"
    And Alice has "Lava Axe" in hand
    When Alice taps "Helga, Skittish Seer" for {G}
    And Alice casts "Lava Axe" targeting Bob
    And the stack resolves
    Then Alice has 20 life
    And Alice has {G} in her mana pool

  @answered @model-labelled @proves:helga-skittish-seer
  Scenario: After Alice taps Helga, Skittish Seer for {R}, Alice has priority
    Given Alice controls "Helga, Skittish Seer"
    When Alice taps "Helga, Skittish Seer" for {R}
    Then Alice has priority
