Feature: Gigantosaurus

  @answered @model-labelled @proves:gigantosaurus
  Scenario: After Alice casts Gigantosaurus, Alice controls 1 Gigantosaurus
    Given Alice controls 5 "Forest"
    And Alice has "Gigantosaurus" in hand
    When Alice casts "Gigantosaurus"
    And the stack resolves
    Then Alice controls 1 "Gigantosaurus"
