Feature: Savage Beating

  @answered @model-labelled @proves:savage-beating
  Scenario: After Alice casts Savage Beating choosing mode 1, Air Elemental does not have double strike by Bob's beginning of combat
    Given Alice controls 5 "Mountain", "Air Elemental"
    And Alice has "Savage Beating" in hand
    And Bob controls "Grizzly Bears"
    Then Alice cannot cast "Savage Beating"
    When the game advances to Alice's beginning of combat
    Then Alice can cast "Savage Beating"
    And Alice can cast "Savage Beating" choosing mode 2
    And Alice cannot cast "Savage Beating" using entwine because of cost
    When Alice casts "Savage Beating" choosing mode 1
    And the stack resolves
    Then "Air Elemental" has double strike
    And "Mountain" does not have double strike
    And "Grizzly Bears" does not have double strike
    When the game advances to Bob's beginning of combat
    Then "Air Elemental" does not have double strike

  @answered @model-labelled @proves:savage-beating
  Scenario: After Alice casts Savage Beating using entwine choosing modes 1 and 2, Air Elemental is tapped
    Given it is Alice's beginning of combat
    And Alice controls 7 "Mountain", tapped "Ancient Brontodon"
    And Alice has "Savage Beating" in hand
    And Bob controls tapped "Air Elemental"
    Then Alice can cast "Savage Beating" using entwine choosing modes 1 and 2
    When Alice casts "Savage Beating" using entwine choosing modes 1 and 2
    And combat ends
    Then "Ancient Brontodon" is untapped
    And Alice controls 7 tapped lands
    And "Air Elemental" is tapped

  @answered @model-labelled @proves:savage-beating
  Scenario: Alice cannot cast Savage Beating
    Given it is Bob's beginning of combat
    And Alice controls 5 "Mountain"
    And Alice has "Savage Beating" in hand
    And Bob controls "Merfolk of the Pearl Trident"
    Then Alice cannot cast "Savage Beating"

  @answered @model-labelled @proves:savage-beating
  Scenario: After Alice casts Savage Beating using entwine choosing modes 1 and 2, Alice has 0 cards in hand by Alice's beginning of combat
    Given it is Alice's beginning of combat
    And Alice controls 7 "Mountain"
    And Alice has "Savage Beating" in hand
    When Alice casts "Savage Beating" using entwine choosing modes 1 and 2
    And the game advances to Alice's beginning of combat
    Then Alice has 0 cards in hand
