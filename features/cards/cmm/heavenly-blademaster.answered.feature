Feature: Heavenly Blademaster

  @answered @model-labelled @proves:heavenly-blademaster
  Scenario: After Alice casts Heavenly Blademaster, Ancient Brontodon is 10/11
    Given Alice controls 6 "Plains", "Craw Wurm", "Bonesplitter", "Holy Strength"
    And Alice has "Heavenly Blademaster" in hand
    And Bob controls "Ancient Brontodon", "Holy Strength", "Bonesplitter", "Air Elemental"
    And Bob's "Holy Strength" is attached to "Ancient Brontodon"
    And Alice's "Holy Strength" is attached to "Air Elemental"
    When Alice casts "Heavenly Blademaster"
    And the stack resolves
    Then Alice is asked "may"
    When Alice answers "may" with yes
    Then Alice is asked "choose"
    And Alice can answer "choose" with Alice's "Bonesplitter", Alice's "Holy Strength"
    And Alice cannot answer "choose" with Bob's "Holy Strength"
    And Alice cannot answer "choose" with "Plains"
    And Alice cannot answer "choose" with Bob's "Bonesplitter"
    When Alice answers "choose" with Alice's "Bonesplitter", Alice's "Holy Strength"
    Then "Craw Wurm" is 8/6
    And "Heavenly Blademaster" has flying
    And "Heavenly Blademaster" has double strike
    And "Heavenly Blademaster" is 6/8
    And "Ancient Brontodon" is 10/11

  @answered @model-labelled @proves:heavenly-blademaster
  Scenario: After Alice casts Heavenly Blademaster, Alice has priority
    Given Alice controls 6 "Plains", "Echo Circlet", "Holy Strength"
    And Alice has "Heavenly Blademaster" in hand
    And Bob controls "Savannah Lions"
    And "Holy Strength" is attached to "Savannah Lions"
    When Alice casts "Heavenly Blademaster"
    And the stack resolves
    And Alice answers "may" with yes
    And Alice answers "choose" with "Echo Circlet", "Holy Strength"
    Then Alice has priority
