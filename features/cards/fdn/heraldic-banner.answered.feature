Feature: Heraldic Banner

  @answered @model-labelled @proves:heraldic-banner
  Scenario: After Alice taps Heraldic Banner for {G}, Alice has {G} in her mana pool
    Given Alice controls "Heraldic Banner", "Craw Wurm"
    And Bob controls "Craw Wurm"
    Then Alice is asked "color"
    When Alice answers "color" with green
    Then Alice's "Craw Wurm" is 7/4
    And Alice can tap "Heraldic Banner" for {G}
    And Bob's "Craw Wurm" is 6/4
    And Alice cannot tap "Heraldic Banner" for {W}
    When Alice taps "Heraldic Banner" for {G}
    Then Bob has no mana in his mana pool
    And "Heraldic Banner" is tapped
    And Alice has {G} in her mana pool

  @answered @model-labelled @proves:heraldic-banner
  Scenario: After Alice casts Heraldic Banner, Grizzly Bears is 2/2
    Given Alice controls 3 "Forest", "Grizzly Bears"
    And Alice has "Heraldic Banner" in hand
    When Alice casts "Heraldic Banner"
    And the stack resolves
    And Alice answers "color" with blue
    Then "Grizzly Bears" is 2/2

  @answered @model-labelled @proves:heraldic-banner
  Scenario: Alice is asked color
    Given it is Bob's precombat main phase
    And Alice controls "Heraldic Banner"
    Then Alice is asked "color"
