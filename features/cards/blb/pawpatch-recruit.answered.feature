Feature: Pawpatch Recruit

  @answered @model-labelled @proves:pawpatch-recruit
  Scenario: Pawpatch Recruit has trample
    Given Alice controls "Pawpatch Recruit"
    Then "Pawpatch Recruit" has offspring
    And "Pawpatch Recruit" has trample

  @answered @model-labelled @proves:pawpatch-recruit
  Scenario: After Alice casts Pawpatch Recruit using offspring, Alice controls 3 tapped lands
    Given Alice controls 3 "Forest"
    And Alice has "Pawpatch Recruit" in hand
    Then Alice can cast "Pawpatch Recruit" using offspring
    When Alice casts "Pawpatch Recruit" using offspring
    And the stack resolves
    Then Alice controls 3 tapped lands
