Feature: Mikaeus, the Unhallowed

  @answered @model-labelled @proves:mikaeus-the-unhallowed
  Scenario: After Alice attacks with Alaborn Trooper, Alice controls 1 Alaborn Trooper
    Given Alice controls "Mikaeus, the Unhallowed", "Alaborn Trooper", "Dryad Arbor"
    And Bob controls "Grizzly Bears"
    Then "Dryad Arbor" is 2/2
    And "Mikaeus, the Unhallowed" has intimidate
    And "Mikaeus, the Unhallowed" is 5/5
    And "Alaborn Trooper" is 2/3
    And "Grizzly Bears" is 2/2
    And "Dryad Arbor" has undying
    When Alice attacks with "Alaborn Trooper"
    And combat ends
    Then Alice controls 1 "Alaborn Trooper"

  @answered @model-labelled @proves:mikaeus-the-unhallowed
  Scenario: After Alice activates Prodigal Sorcerer targeting Alice, Alice has 1 Prodigal Sorcerer in graveyard
    Given Alice controls "Mikaeus, the Unhallowed", "Prodigal Sorcerer", "Swamp"
    Then "Swamp" does not have undying
    When Alice activates "Prodigal Sorcerer" targeting Alice
    And the stack resolves
    Then Alice has 1 "Prodigal Sorcerer" in graveyard

  @answered @model-labelled @proves:mikaeus-the-unhallowed
  Scenario: After Alice casts Soul's Fire targeting Mikaeus, the Unhallowed then Alice, Alice controls 1 Mikaeus, the Unhallowed
    Given Alice controls "Mikaeus, the Unhallowed", "Firdoch Core", 2 "Mountain"
    And Alice has "Soul's Fire" in hand
    When Alice casts "Soul's Fire" targeting "Mikaeus, the Unhallowed" then Alice
    And the stack resolves
    Then Alice controls 1 "Mikaeus, the Unhallowed"
