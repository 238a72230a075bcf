Feature: Zilortha, Strength Incarnate

  @answered @model-labelled @proves:zilortha-strength-incarnate
  Scenario: Zilortha, Strength Incarnate has trample
    Given Alice controls "Zilortha, Strength Incarnate"
    Then "Zilortha, Strength Incarnate" has trample

  @answered @model-labelled @proves:zilortha-strength-incarnate
  Scenario: After Alice casts Zilortha, Strength Incarnate and Bob blocks Giant Spider with Savannah Lions, Alice has 1 Giant Spider in graveyard
    Given Alice controls 4 "Mountain", "Forest", "Craw Wurm", "Giant Spider"
    And Alice has "Zilortha, Strength Incarnate" in hand
    And Bob controls "Savannah Lions"
    When Alice casts "Zilortha, Strength Incarnate"
    And Alice attacks with "Giant Spider", "Craw Wurm"
    And Bob blocks "Giant Spider" with "Savannah Lions"
    And combat ends
    Then Alice has 1 "Giant Spider" in graveyard

  @answered @model-labelled @proves:zilortha-strength-incarnate
  Scenario: After Alice casts Shock targeting Nyxborn Courser, Bob controls 1 Nyxborn Courser
    Given Alice controls "Zilortha, Strength Incarnate", "Mountain"
    And Alice has "Shock" in hand
    And Bob controls "Nyxborn Courser"
    When Alice casts "Shock" targeting "Nyxborn Courser"
    And the stack resolves
    Then Bob controls 1 "Nyxborn Courser"
