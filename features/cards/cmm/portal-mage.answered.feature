Feature: Portal Mage

  @answered @model-labelled @proves:portal-mage
  Scenario: After Alice casts Portal Mage, Alice is asked may
    Given it is Bob's precombat main phase
    And Alice controls 3 "Island"
    And Alice has "Portal Mage" in hand
    And Bob controls "Hill Giant"
    Then Alice can cast "Portal Mage"
    When Bob attacks with "Hill Giant"
    And Alice casts "Portal Mage"
    And the stack resolves
    Then Alice is asked "may"

  @answered @model-labelled @proves:portal-mage
  Scenario: After Alice casts Portal Mage, Portal Mage triggered 0 times
    Given Alice controls 3 "Island"
    And Alice has "Portal Mage" in hand
    When Alice casts "Portal Mage"
    And the stack resolves
    Then "Portal Mage" triggered 0 times

  @answered @model-labelled @proves:portal-mage
  Scenario: After Alice casts Portal Mage, Alice is asked choose
    Given the players are Alice, Bob and Carol
    And it is Bob's precombat main phase
    And Alice controls 3 "Island"
    And Alice has "Portal Mage" in hand
    And Bob controls "Merfolk of the Pearl Trident"
    When Bob attacks Carol with "Merfolk of the Pearl Trident"
    And Alice casts "Portal Mage"
    And the stack resolves
    And Alice answers "may" with yes
    Then Alice is asked "choose"

  @answered @model-labelled @proves:portal-mage
  Scenario: After Alice casts Portal Mage, Savannah Lions is attacking Bob
    Given the players are Alice, Bob and Carol
    And it is Carol's precombat main phase
    And Alice controls 3 "Island"
    And Alice has "Portal Mage" in hand
    And Carol controls "Savannah Lions"
    When Carol attacks Alice with "Savannah Lions"
    And Alice casts "Portal Mage"
    And the stack resolves
    And Alice answers "may" with yes
    And Alice answers "choose" with Bob
    Then "Savannah Lions" is attacking Bob
