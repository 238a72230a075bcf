Feature: Selesnya Sanctuary

  @answered @model-labelled @proves:selesnya-sanctuary
  Scenario: After Alice taps Selesnya Sanctuary for {W}{G}, Alice has {W}{G} in her mana pool
    Given Alice controls "Selesnya Sanctuary"
    Then Alice can tap "Selesnya Sanctuary" for {W}{G}
    When Alice taps "Selesnya Sanctuary" for {W}{G}
    Then Bob has no mana in his mana pool
    And "Selesnya Sanctuary" is tapped
    And Alice has {W}{G} in her mana pool

  @answered @model-labelled @proves:selesnya-sanctuary
  Scenario: After Alice plays Selesnya Sanctuary, Alice has 1 Selesnya Sanctuary in hand
    Given Alice controls "Island"
    And Alice has "Selesnya Sanctuary" in hand
    And Bob controls "Island"
    When Alice plays "Selesnya Sanctuary"
    Then "Selesnya Sanctuary" is tapped
    When the stack resolves
    Then Alice is asked "choose"
    And Alice cannot answer "choose" with Bob's "Island"
    When Alice answers "choose" with "Selesnya Sanctuary"
    Then Alice has 1 "Selesnya Sanctuary" in hand

  @answered @model-labelled @proves:selesnya-sanctuary
  Scenario: After Alice plays Selesnya Sanctuary, Alice cannot answer choose with Grizzly Bears
    Given Alice controls "Darksteel Citadel", "Grizzly Bears"
    And Alice has "Selesnya Sanctuary" in hand
    When Alice plays "Selesnya Sanctuary"
    And the stack resolves
    Then Alice cannot answer "choose" with "Grizzly Bears"

  @answered @model-labelled @proves:selesnya-sanctuary
  Scenario: After Alice plays Selesnya Sanctuary, Alice has priority
    Given Alice controls "Mountain"
    And Alice has "Selesnya Sanctuary" in hand
    When Alice plays "Selesnya Sanctuary"
    Then Alice has priority
    When the stack resolves
    And Alice answers "choose" with "Selesnya Sanctuary"
    Then Alice has priority
