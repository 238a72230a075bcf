Feature: Steel Hellkite

  @proves:steel-hellkite
  Scenario: Damage outside combat doesn't count
    Given Alice controls "Steel Hellkite", 4 "Mountain"
    And Alice has "Soul's Fire" in hand
    And Bob controls "Savannah Lions"
    When Alice casts "Soul's Fire" targeting "Steel Hellkite" then Bob
    And the stack resolves
    And Alice activates ability 2 of "Steel Hellkite" with X=1
    And the stack resolves
    Then Bob has 15 life
    And Bob controls "Savannah Lions"

  @proves:steel-hellkite
  Scenario: A player who was hit and then takes it destroys their own permanents
    Given Alice controls "Steel Hellkite"
    And Bob controls "Savannah Lions", 5 "Island"
    And Bob has "Ray of Command" in hand
    When Alice attacks with "Steel Hellkite"
    And combat ends
    And Bob casts "Ray of Command" targeting "Steel Hellkite"
    And the stack resolves
    And Bob activates ability 2 of "Steel Hellkite" with X=1
    And the stack resolves
    Then Bob has "Savannah Lions" in graveyard
