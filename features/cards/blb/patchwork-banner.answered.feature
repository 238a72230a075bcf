Feature: Patchwork Banner

  @answered @model-labelled @proves:patchwork-banner
  Scenario: After Alice taps Patchwork Banner for {B}, Patchwork Banner is tapped
    Given Alice controls "Patchwork Banner", "Grizzly Bears"
    And Bob controls "Grizzly Bears"
    Then Alice is asked "type"
    When Alice answers "type" with "Bear"
    Then Alice's "Grizzly Bears" is 3/3
    And Alice can tap "Patchwork Banner" for {W}
    And Bob's "Grizzly Bears" is 2/2
    When Alice taps "Patchwork Banner" for {B}
    Then Alice has {B} in her mana pool
    And "Patchwork Banner" is tapped

  @answered @model-labelled @proves:patchwork-banner
  Scenario: Merfolk of the Pearl Trident is 1/1
    Given Alice controls "Patchwork Banner", "Merfolk of the Pearl Trident"
    When Alice answers "type" with "Cat"
    Then "Merfolk of the Pearl Trident" is 1/1

  @answered @model-labelled @proves:patchwork-banner
  Scenario: Alice is asked type
    Given it is Bob's precombat main phase
    And Alice controls "Patchwork Banner"
    Then Alice is asked "type"

  @answered @model-labelled @proves:patchwork-banner
  Scenario: After Alice taps Patchwork Banner for {B}, Alice has priority
    Given Alice controls "Patchwork Banner"
    When Alice answers "type" with "Antelope"
    And Alice taps "Patchwork Banner" for {B}
    Then Alice has priority
